/** Reads a TeimOrbit `.tir` tyre property file (PAC2002, MF-Tyre 5.x) as the data of a tyre file. */
import { InputError } from "../world/parameters/input-error.ts";
import { COEFFICIENT_NAMES } from "../world/vehicle/tyre.ts";

/** Each unit's size in SI. */
const UNITS: Record<string, Partial<Record<string, number>>> = {
  LENGTH: {
    meter: 1,
    metre: 1,
    m: 1,
    millimeter: 1e-3,
    mm: 1e-3,
    centimeter: 1e-2,
    cm: 1e-2,
    inch: 0.0254,
    foot: 0.3048,
  },
  FORCE: { newton: 1, n: 1, knewton: 1e3, kn: 1e3, kg_force: 9.80665, pound_force: 4.4482216 },
  TIME: { second: 1, sec: 1, s: 1, millisecond: 1e-3, ms: 1e-3 },
};

/** MF-Tyre 6 has the same names for coefficients that act differently. */
const FIRST_LATER_FIT = 60;

/** Relaxation lengths are kept within what a tyre file allows, m. */
const RELAXATION = { least: 0.05, most: 3 };

interface Entry {
  text: string;
  line: number;
}

/** The `NAME = value` lines. `$` and `!` start comments; tables and headings have no `=`. */
function entriesOf(text: string, path: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  text.split(/\r\n|\r|\n/).forEach((written, index) => {
    const match = /^(\w+)\s*=(.*)$/.exec(written.split(/[$!]/, 1)[0].trim());
    if (!match) return;
    const name = match[1].toUpperCase();
    const entry = {
      text: match[2]
        .trim()
        .replace(/^['"]|['"]$/g, "")
        .trim(),
      line: index + 1,
    };
    const earlier = entries.get(name);
    if (earlier && COEFFICIENT_NAMES.includes(name) && earlier.text !== entry.text) {
      throw new InputError(`${path}:${entry.line}: ${name} has another value on line ${earlier.line}. Keep one.`);
    }
    if (!earlier) entries.set(name, entry);
  });
  return entries;
}

class Properties {
  private readonly path: string;
  private readonly entries: Map<string, Entry>;

  constructor(text: string, path: string) {
    this.path = path;
    this.entries = entriesOf(text, path);
  }

  word(name: string): string | undefined {
    return this.entries.get(name)?.text.toLowerCase();
  }

  fault(name: string, cause: string): InputError {
    return new InputError(`${this.path}:${this.entries.get(name)?.line}: ${name}: ${cause}`);
  }

  /** Takes Fortran's 1.5D-3 and a decimal comma too: the format has no use for a comma between thousands. */
  number(name: string): number | undefined {
    const word = this.word(name);
    if (!word) return undefined;
    if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(word)) {
      throw this.fault(
        name,
        `the comma in "${word}" could mark thousands or decimals. Write it with a point, or without.`,
      );
    }
    const value = Number(word.replace(",", ".").replace("d", "e"));
    if (!Number.isFinite(value)) throw this.fault(name, `"${word}" is not a number.`);
    return value;
  }

  required(name: string): number {
    const value = this.number(name);
    if (value !== undefined) return value;
    throw new InputError(`${this.path}: ${name} is missing. Is this a whole PAC2002 or MF-Tyre 5 file?`);
  }

  unit(quantity: string): number {
    const word = this.word(quantity);
    const size = word === undefined ? 1 : (UNITS[quantity][word] ?? UNITS[quantity][word.replace(/s$/, "")]);
    if (typeof size === "number") return size;
    throw this.fault(quantity, `"${word}" is not known. Choose from: ${Object.keys(UNITS[quantity]).join(", ")}.`);
  }
}

/** At the nominal load: σκ = PTX1·R₀·LSGKP, and σα = PTY1·sin(2·atan(1/PTY2))·R₀·LSGAL. */
function relaxationLengths(file: Properties, radius: number): Record<string, number> {
  const peakLoad = file.number("PTY2") ?? 1;
  const lengths = {
    longitudinalRelaxation: (file.number("PTX1") ?? 0) * (file.number("LSGKP") ?? 1),
    lateralRelaxation:
      (((file.number("PTY1") ?? 0) * 2 * peakLoad) / (1 + peakLoad * peakLoad)) * (file.number("LSGAL") ?? 1),
  };
  const given = Object.entries(lengths).filter(([, radii]) => radii > 0);
  return Object.fromEntries(
    given.map(([name, radii]) => [name, Math.min(Math.max(radii * radius, RELAXATION.least), RELAXATION.most)]),
  );
}

export function readTir(text: string, path: string): unknown {
  const file = new Properties(text, path);
  const format = file.word("PROPERTY_FILE_FORMAT");
  if (format && !/^(pac2002|mf_05|mf-?tyre|user)$/.test(format)) {
    throw file.fault("PROPERTY_FILE_FORMAT", `"${format}" is another tyre model. Export the tyre as PAC2002.`);
  }
  if ((file.number("FITTYP") ?? 0) >= FIRST_LATER_FIT) {
    throw file.fault(
      "FITTYP",
      "this is an MF-Tyre 6 fit, whose equations differ. Export the tyre as PAC2002 or MF-Tyre 5.2.",
    );
  }
  const length = file.unit("LENGTH");
  const force = file.unit("FORCE");
  const radius = file.required("UNLOADED_RADIUS") * length;
  const coefficients = COEFFICIENT_NAMES.map((name) => [name, file.number(name)]).filter(
    ([, value]) => value !== undefined,
  );
  // In our own files a PKY2 of 0 has a meaning, which a .tir file that lacks it does not intend.
  file.required("PKY2");
  return {
    format: "skidpad-tyre",
    version: 1,
    title: path.replace(/^.*[/\\]/, ""),
    radius,
    width: file.required("WIDTH") * length,
    nominalLoad: file.required("FNOMIN") * force,
    verticalStiffness: (file.required("VERTICAL_STIFFNESS") * force) / length,
    verticalDamping: ((file.number("VERTICAL_DAMPING") ?? 0) * force * file.unit("TIME")) / length,
    ...relaxationLengths(file, radius),
    side: file.word("TYRESIDE") === "right" ? "right" : "left",
    coefficients: Object.fromEntries(coefficients),
  };
}
