/**
 * Tables of lengths. Beyond what any table may do, their columns go by several names and in any unit, blanks may
 * separate the cells, and two columns need no header.
 */
import Papa from "papaparse";
import { InputError } from "../../world/parameters/input-error.ts";
import { MAX_SAMPLES } from "../../world/profile/profile.ts";
import { numberReader } from "../table-numbers.ts";
import {
  linesOf,
  MAX_HEADER_CHARACTERS,
  MAX_TITLE_ROWS,
  readHeading,
  readRows,
  SEPARATORS,
  tidy,
  type Heading,
} from "../table.ts";
import { metresIn, UNIT_CHOICES } from "./length-units.ts";

export interface Wanted {
  /** The headings to read, among those of a row. None if the row is not the header. */
  pick(names: readonly string[]): string[];
  /** What the columns of a file without a header are. */
  plain: readonly [string, string];
  /** Whether a column holds no length, and is left as it is. */
  isUnitless?(name: string): boolean;
  /** A header, for messages. */
  example: string;
}

export interface LengthTable {
  /** In metres, in the order in which they were picked. NaN is an empty cell. */
  columns: Map<string, Float64Array>;
  /** The line of each row. */
  lines: number[];
  warnings: string[];
}

interface Layout {
  /** The last line before the rows. */
  index: number;
  separator: string;
  headings: Heading[];
  names: readonly string[];
  warnings: string[];
}

const BLANKS = " ";
const FIGURE = /^[+\-−]?(\d+(\.\d*|,\d+)?|[.,]\d+)(e[+-]?\d+)?$/i;
const DEGREES = /^(lat|lon|lng|long|latitude|longitude)$/;
const NO_VALUE = /^(|nan|na|n\/a|#n\/a|null)$/i;
const NO_UNIT = /^[([]?-[)\]]?$/;
/** Rows under a header within which its first numbers must come. */
const HEADER_REACH = 10;

/** A unit in brackets stays with the name before it. */
function withTabs(line: string): string {
  return line
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<!^#) (?![([])/g, "\t");
}

function cellsOf(line: string, separator: string): string[] {
  const start = line.slice(0, MAX_HEADER_CHARACTERS);
  if (separator === BLANKS) return cellsOf(withTabs(start), "\t");
  const cells = (Papa.parse<string[]>(start, { delimiter: separator }).data[0] ?? []).map(tidy);
  return cells.slice(0, cells.findLastIndex((cell) => cell !== "") + 1);
}

/** Also finds the unit in "z_mm", "z/mm" and "height in feet". Words are joined by "_". */
function lengthHeading(cell: string): Heading {
  const { name, unit } = readHeading(cell);
  const words = name.split(/[\s_./,-]+/).filter((word) => word !== "");
  const endsInUnit = unit === undefined && words.length > 1 && metresIn(words[words.length - 1]) !== undefined;
  if (!endsInUnit) return { name: words.join("_"), unit };
  return { name: words.slice(0, -1).join("_").replace(/_in$/, ""), unit: words.at(-1) };
}

/** The row that names the most columns and has numbers under it. Of equals the last, since titles come first. */
function namedLayout(lines: readonly string[], wanted: Wanted): Layout | undefined {
  let best: Layout | undefined;
  for (const [index, line] of lines.slice(0, MAX_TITLE_ROWS).entries()) {
    for (const separator of [...SEPARATORS, BLANKS]) {
      // Where something else parts the headings, blanks are within them, as in "left elevation".
      if (separator === BLANKS && best?.index === index) continue;
      const headings = cellsOf(line, separator).map(lengthHeading);
      const names = wanted.pick(headings.map(({ name }) => name));
      if (names.length < (best?.names.length ?? 1)) continue;
      const below = lines.slice(index + 1, index + 1 + HEADER_REACH).map((row) => cellsOf(row, separator));
      // A title in prose may hold a header's words, but farther along than the rows have cells.
      const places = names.map((name) => headings.findIndex((heading) => heading.name === name));
      const lastPlace = separator === BLANKS ? Math.max(1, ...places) : 1;
      const hasRows = below.some((cells) => cells.length > lastPlace && cells.some((cell) => FIGURE.test(cell)));
      if (hasRows) best = { index, separator, headings, names, warnings: [] };
    }
  }
  return best;
}

/** The two headings that a line above plain columns gives, if it does. */
function plainHeadings(line: string): Heading[] | undefined {
  const cells = [...SEPARATORS, BLANKS].map((separator) => cellsOf(line, separator)).find(({ length }) => length === 2);
  // "Units: feet" speaks of both columns.
  if (cells && /^units?:?$/i.test(cells[0])) cells[0] = cells[1];
  return cells?.map((cell) => (metresIn(cell) ? { name: "", unit: cell } : lengthHeading(cell)));
}

/** Two columns of numbers. The headings above them, in whatever language, may still give the units. */
function plainLayout(lines: readonly string[], file: string, wanted: Wanted): Layout {
  const cure = `Begin with a row that names the columns, such as "${wanted.example}".`;
  for (const [index, line] of lines.slice(0, MAX_TITLE_ROWS).entries()) {
    // Commas come last, since they may be decimal.
    for (const separator of ["\t", ";", "|", BLANKS, ","]) {
      const cells = cellsOf(line, separator);
      if (cells.length < 2 || !cells.every((cell) => FIGURE.test(cell))) continue;
      if (cells.length > 2) {
        throw new InputError(
          `${file}:${index + 1}: there are ${cells.length} columns, and no header tells which to read. ${cure}`,
        );
      }
      const titles = lines.slice(0, index).filter((title) => /\p{L}/u.test(title));
      const above = plainHeadings(titles.at(-1) ?? "");
      if (above?.some(({ name }) => DEGREES.test(name))) {
        throw new InputError(
          `${file}: latitude and longitude are in degrees. Project them to metres first, or, on a terrain that was imported in degrees, give --coordinates source.`,
        );
      }
      const named = wanted.pick(above?.map(({ name }) => name) ?? []);
      if (above && named.length === 2)
        return { index: index - 1, separator, headings: above, names: named, warnings: [] };
      const headings = wanted.plain.map((name, i) => ({ name, unit: above?.[i].unit }));
      const reading = headings.map(({ name, unit = "m" }) => `${name} (${unit})`).join(" and ");
      const warnings =
        titles.length > 0 ? [`${file}: no known header was found. The columns are read as ${reading}.`] : [];
      return { index: index - 1, separator, headings, names: wanted.plain, warnings };
    }
  }
  throw new InputError(`${file}: there is no known header with rows under it, nor two columns of numbers. ${cure}`);
}

export function readLengthTable(text: string, file: string, wanted: Wanted): LengthTable {
  const lines = linesOf(text, file);
  if (lines.length > MAX_SAMPLES + MAX_TITLE_ROWS) {
    throw new InputError(`${file}: a table may hold at most ${MAX_SAMPLES} rows. Split it.`);
  }
  const layout = namedLayout(lines, wanted) ?? plainLayout(lines, file, wanted);
  const { index, headings, names, warnings } = layout;
  const atHeader = (cause: string): InputError => new InputError(`${file}:${index + 1}: ${cause}`);
  const places = names.map((name) => {
    const place = headings.findIndex((heading) => heading.name === name);
    if (headings.findLastIndex((heading) => heading.name === name) === place) return place;
    throw atHeader(`there is more than one "${name}" column. Keep one.`);
  });
  const separator = layout.separator === BLANKS ? "\t" : layout.separator;
  const body = layout.separator === BLANKS ? lines.map(withTabs) : lines;
  const rows = readRows(body, file, { index, separator, headings }, places);
  const isUnit = (cell: string): boolean => metresIn(cell) !== undefined || NO_UNIT.test(cell);
  const unitRow =
    rows[0]?.cells.some(isUnit) && !rows[0].cells.some((cell) => FIGURE.test(cell)) ? rows.shift() : undefined;
  const readNumber = numberReader({ columns: [], rows, separator, warnings });
  const columns = names.map((name, i): [string, Float64Array] => {
    const unit = headings[places[i]].unit || unitRow?.cells[i].replace(NO_UNIT, "") || "m";
    const metres = wanted.isUnitless?.(name) ? 1 : metresIn(unit);
    if (!metres) throw atHeader(`"${name}" is given in "${unit}", which is not a known length. ${UNIT_CHOICES}`);
    const values = Float64Array.from(rows, ({ line, cells }) => {
      if (NO_VALUE.test(cells[i])) return NaN;
      const value = /\d$|\.$/.test(cells[i]) ? readNumber(cells[i]) : `"${cells[i].slice(0, 40)}" is not a number.`;
      if (typeof value === "string") throw new InputError(`${file}:${line}: ${name}: ${value}`);
      return value * metres;
    });
    return [name, values];
  });
  return { columns: new Map(columns), lines: rows.map(({ line }) => line), warnings };
}
