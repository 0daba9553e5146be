/** The header of an OpenCRG file: the road's parameters, and the channels that each cross-section holds. */
import { strFromU8 } from "fflate";
import { InputError } from "../../world/parameters/input-error.ts";
import { cutShort, type ByteSource } from "../../world/terrain/store/byte-source.ts";
import { MAX_SIDE } from "./elevation.ts";

const MAX_HEADER_BYTES = 4e6;
/** The standard's default for both increments, m. */
export const DEFAULT_INCREMENT = 0.01;

export interface CrgHeader {
  /** From $ROAD_CRG, by their names in lower case. */
  parameters: Map<string, number>;
  /** The channels' names, in lower case. */
  channels: string[];
  /** Each long section's channel and its distance to the left of the reference line, from right to left. */
  sections: { channel: number; v: number }[];
  isBinary: boolean;
  /** A cross-section begins a new record of 80 bytes. */
  isPadded: boolean;
  /** Of one number. */
  fieldBytes: number;
  dataOffset: number;
  /** The file asks for its road to be moved or scaled. */
  hasModifiers: boolean;
}

export function isCrg(start: string): boolean {
  return /^\$(CT|ROAD_CRG|KD_DEFINITION)/im.test(start);
}

/** Fortran writes an exponent with D. */
export function crgNumber(text: string): number {
  const value = text.trim() === "" ? NaN : Number(text);
  return Number.isNaN(value) && /\dd/i.test(text) ? Number(text.replace(/d/i, "e")) : value;
}

function sectionsOf(name: string, channels: string[], parameters: Map<string, number>): CrgHeader["sections"] {
  const named = channels.flatMap((title, channel) => (title.startsWith("long section") ? [{ title, channel }] : []));
  if (named.length < 2 || named.length > MAX_SIDE) {
    throw new InputError(`${name}: a road needs from 2 to ${MAX_SIDE} long sections, and this has ${named.length}.`);
  }
  const right = parameters.get("long_section_v_right");
  const left = parameters.get("long_section_v_left");
  const spread = right === undefined || left === undefined ? DEFAULT_INCREMENT : (left - right) / (named.length - 1);
  const increment = parameters.get("long_section_v_increment") ?? spread;
  const sections = named.map(({ title, channel }) => {
    const [, position] = /^long section at v ?=(.*)/.exec(title) ?? [];
    const number = crgNumber(title.slice("long section".length));
    return { channel, v: position === undefined ? (right ?? 0) + (number - 1) * increment : crgNumber(position) };
  });
  sections.sort((a, b) => a.v - b.v);
  if (sections.every(({ v }, i) => Number.isFinite(v) && (i === 0 || v > sections[i - 1].v))) return sections;
  throw new InputError(`${name}: $KD_DEFINITION: each long section needs a place of its own across the road.`);
}

export async function readCrgHeader(source: ByteSource): Promise<CrgHeader> {
  const { name } = source;
  // Latin-1 gives one character for each byte, so a place in the text is a place in the file.
  const text = strFromU8(await source.read(0, MAX_HEADER_BYTES), true);
  const mark = /^\$\$\$\$.*(\r\n|\r|\n)/m.exec(text);
  const lines = text.slice(0, mark?.index).split(/\r\n|\r|\n/);
  const parameters = new Map<string, number>();
  const channels: string[] = [];
  let format = "krbi";
  let block = "";
  let hasModifiers = false;
  for (const [i, written] of lines.entries()) {
    const line = written
      .replace(/^\xef\xbb\xbf/, "")
      .replace(/^\*.*|!.*/, "")
      .trim()
      .toLowerCase();
    if (line === "") continue;
    if (line.startsWith("$")) {
      block = line.slice(1);
    } else if (block === "road_crg_file") {
      throw new InputError(`${name}:${i + 1}: this file only refers to another. Give the one that holds the heights.`);
    } else if (block === "road_crg_mods") {
      hasModifiers = true;
    } else if (block === "road_crg" && mark) {
      const [key, value = ""] = line.split("=").map((part) => part.trim());
      if (!Number.isFinite(crgNumber(value))) {
        throw new InputError(`${name}:${i + 1}: ${key.slice(0, 60)}: "${value.slice(0, 40)}" is not a number.`);
      }
      parameters.set(key, crgNumber(value));
      hasModifiers ||= key.includes("_offset_") && crgNumber(value) !== 0;
    } else if (block === "kd_definition") {
      if (line.startsWith("#:")) format = line.slice(2).trim();
      if (line.startsWith("d:")) channels.push(line.slice(2).split(",")[0].trim().replace(/\s+/g, " "));
    }
  }
  if (!mark) throw cutShort(name, 'the line of "$$$$" that ends its header is missing');
  const [, layout, precision, coding] = /^([lk])([rd])([fb])i$/.exec(format) ?? [];
  if (!layout)
    throw new InputError(`${name}: "${format.slice(0, 20)}" is no OpenCRG format. Use LRFI, LDFI, KRBI or KDBI.`);
  return {
    parameters,
    channels,
    sections: sectionsOf(name, channels, parameters),
    isBinary: coding === "b",
    isPadded: layout === "l",
    fieldBytes: (coding === "b" ? 4 : 10) * (precision === "d" ? 2 : 1),
    dataOffset: mark.index + mark[0].length,
    hasModifiers,
  };
}
