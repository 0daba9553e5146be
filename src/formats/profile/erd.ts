/** UMTRI's ERD format: a header of keyword lines, then numbers as text, or in a `.bin` file of the same name. */
import { InputError } from "../../world/parameters/input-error.ts";
import { MAX_SAMPLES, type Measurement, type Track } from "../../world/profile/profile.ts";
import { SURFACE_NAMES } from "../../world/terrain/surfaces.ts";
import { linesOf } from "../table.ts";
import { checkedProfile, type ProfileFile } from "./even-profile.ts";
import { metresIn, UNIT_CHOICES } from "./length-units.ts";
import { written } from "./profile-table.ts";

interface Header {
  channels: number;
  /** Negative when it isn't known. */
  samples: number;
  type: number;
  step: number;
  /** What follows each keyword. */
  keywords: Map<string, string>;
  /** Lines up to and with END. */
  lines: number;
}

interface Channel {
  long: string;
  short: string;
  unit: string;
  values: ArrayLike<number>;
}

const SIGNATURE = "ERDFILEV2.00";
const KEYWORD_WIDTH = 8;
const SHORT_WIDTH = 8;
const LONG_WIDTH = 32;
const TYPE = { integer: 0, float: 1, text: 5 };
/** Added to the type when all of one channel comes before the next. */
const BY_CHANNEL = 10;
const MAX_CHANNELS = 256;
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)([ed][+-]?\d+)?$/i;
/** Channels that are lengths, but not heights. */
const NOT_HEIGHT = /^(x|y|s|dist.*|station.*|east.*|north.*)$/i;

export function isErd(text: string): boolean {
  return /^\s*ERDFILE/i.test(text);
}

/** Fortran writes "D" for a double's exponent, and lets a full field run up to the next one's minus sign. */
function numbersIn(line: string, place: string): number[] {
  const words = line.split(/[\s,]+|(?<=\d)(?=-)/).filter((word) => word !== "");
  return words.map((word) => {
    if (!NUMBER.test(word)) throw new InputError(`${place}: "${word.slice(0, 40)}" is not a number.`);
    return Number(word.replace(/d/i, "e"));
  });
}

function readHeader(lines: readonly string[], file: string): Header {
  const first = lines.findIndex((line) => line.trim() !== "");
  if (!lines[first].trim().toUpperCase().startsWith(SIGNATURE)) {
    throw new InputError(`${file}:${first + 1}: an ERD file begins with ${SIGNATURE}.`);
  }
  const end = lines.findIndex((line) => line.trim().toUpperCase() === "END");
  if (end < 0) throw new InputError(`${file}: the header has no END line. The file may be cut short.`);
  const second = lines.findIndex((line, i) => i > first && line.trim() !== "");
  const place = `${file}:${second + 1}`;
  const [channels, samples, , , type, step] = numbersIn(lines[second], place);
  if (step === undefined || !Number.isInteger(samples)) {
    throw new InputError(`${place}: this line must give the channels, samples, records, record size, type and step.`);
  }
  if (!Number.isInteger(channels) || channels < 1 || channels > MAX_CHANNELS) {
    throw new InputError(`${place}: there must be from 1 to ${MAX_CHANNELS} channels, not ${channels}.`);
  }
  if (samples > MAX_SAMPLES) throw new InputError(`${place}: a profile may hold at most ${MAX_SAMPLES} samples.`);
  if (!Object.values(TYPE).some((known) => type === known || type === known + BY_CHANNEL)) {
    throw new InputError(`${place}: the type of data is ${type}. It must be 0, 1, 5, 10, 11 or 15.`);
  }
  const keywords = lines.slice(second + 1, end).map((line): [string, string] => {
    // Typed by hand, a short keyword may be followed by one blank or a tab.
    const [, short, rest] = /^(\S{1,7})\s+(.*)$/.exec(line) ?? [];
    const keyword = short ?? line.slice(0, KEYWORD_WIDTH);
    return [keyword.toUpperCase(), rest ?? line.slice(KEYWORD_WIDTH)];
  });
  return { channels, samples, type, step, keywords: new Map(keywords), lines: end + 1 };
}

function textValues(lines: readonly string[], header: Header, file: string): number[] {
  const values: number[] = [];
  for (let i = header.lines; i < lines.length; i++) {
    for (const value of numbersIn(lines[i], `${file}:${i + 1}`)) values.push(value);
    if (values.length > MAX_SAMPLES * header.channels) break;
  }
  return values;
}

/** Little-endian, as a PC writes them. */
function binaryValues(bytes: Uint8Array, type: number, file: string): ArrayLike<number> {
  const Values = type === TYPE.float ? Float32Array : Int16Array;
  if (bytes.length % Values.BYTES_PER_ELEMENT !== 0) {
    throw new InputError(`${file}: its .bin file ends in the middle of a number. It may be cut short.`);
  }
  return new Values(new Uint8Array(bytes).buffer);
}

/** A keyword's text for each channel: its words if there is one for each, and otherwise fields of a fixed width. */
function fields({ keywords, channels }: Header, keyword: string, width: number): string[] {
  const text = keywords.get(keyword) ?? "";
  const words = text.trim().split(/\s+/);
  if (width === SHORT_WIDTH && words.length === channels) return words;
  return Array.from({ length: channels }, (_, i) => text.slice(i * width, (i + 1) * width).trim());
}

/** Every channel that is a height becomes a profile. `readBinary` fetches the `.bin` file, if the header calls for it. */
export function readErd(text: string, file: string, readBinary: () => Uint8Array): ProfileFile {
  const lines = linesOf(text, file);
  const header = readHeader(lines, file);
  const { channels, keywords } = header;
  const distanceUnit = keywords.get("XUNITS")?.trim() ?? "";
  const distanceMetres = metresIn(distanceUnit);
  if (!distanceMetres) {
    const cause = distanceUnit ? `XUNITS is "${distanceUnit}", which is not a known length` : "there is no XUNITS line";
    throw new InputError(`${file}: ${cause}, so the distances can't be told. ${UNIT_CHOICES}`);
  }
  const type = header.type % BY_CHANNEL;
  const values = type === TYPE.text ? textValues(lines, header, file) : binaryValues(readBinary(), type, file);
  const samples = header.samples < 0 ? Math.ceil(values.length / channels) : header.samples;
  if (samples > MAX_SAMPLES) throw new InputError(`${file}: a profile may hold at most ${MAX_SAMPLES} samples.`);
  // A binary file's last record may be padded.
  if (values.length < samples * channels || (type === TYPE.text && values.length > samples * channels)) {
    const cause = values.length < samples * channels ? "It may be cut short." : "Check its counts and decimal points.";
    throw new InputError(
      `${file}: the header calls for ${samples * channels} numbers, but there are ${values.length}. ${cause}`,
    );
  }
  const [gains, offsets, [start = 0]] = ["GAIN", "OFFSET", "XSTART"].map((keyword) => {
    return numbersIn(keywords.get(keyword) ?? "", `${file}: ${keyword}`);
  });
  const shortNames = fields(header, "SHORTNAM", SHORT_WIDTH);
  const longNames = fields(header, "LONGNAME", LONG_WIDTH);
  const profiles = fields(header, "UNITSNAM", SHORT_WIDTH).flatMap((unit, channel) => {
    const metres = metresIn(unit);
    const name = longNames[channel] || shortNames[channel] || `channel ${channel + 1}`;
    if (!metres || NOT_HEIGHT.test(name)) return [];
    const heights = Float64Array.from({ length: samples }, (_, i) => {
      const stored = values[header.type >= BY_CHANNEL ? channel * samples + i : i * channels + channel];
      return (stored * (gains[channel] ?? 1) + (offsets[channel] ?? 0)) * metres;
    });
    return checkedProfile(
      { name, start: start * distanceMetres, spacing: header.step * distanceMetres, heights },
      file,
    );
  });
  if (profiles.length === 0) {
    throw new InputError(`${file}: UNITSNAM gives no channel of heights a unit of length. ${UNIT_CHOICES}`);
  }
  return { profiles, warnings: [] };
}

/** The lines of a measurement as a text ERD file. The heights come first, where road profile programs expect them. */
export function* erdLines({ spacing, tracks }: Measurement, title: string): Generator<string> {
  const channelsOf = (long: string, short: string, unit: string, key: Exclude<keyof Track, "side">): Channel[] =>
    tracks.map((track) => {
      const side = track.side[0].toUpperCase() + track.side.slice(1);
      return { long: `${side} ${long}`, short: side[0] + short, unit, values: track[key] };
    });
  const channels = [
    ...channelsOf("Elevation", "Elev.", "m", "height"),
    ...channelsOf("Normal X", "NormX", "-", "normalX"),
    ...channelsOf("Normal Y", "NormY", "-", "normalY"),
    ...channelsOf("Normal Z", "NormZ", "-", "normalZ"),
    ...channelsOf("Surface", "Surf.", "-", "surface"),
  ];
  const samples = channels[0].values.length;
  yield SIGNATURE;
  yield `${channels.length}, ${samples}, ${samples}, 1, ${TYPE.text}, ${spacing}, -1,`;
  yield `TITLE   ${title.replace(/\s+/g, " ")}`;
  yield `SHORTNAM${channels.map(({ short }) => short.padEnd(SHORT_WIDTH)).join("")}`;
  yield `LONGNAME${channels.map(({ long }) => long.padEnd(LONG_WIDTH)).join("")}`;
  yield `UNITSNAM${channels.map(({ unit }) => unit.padEnd(SHORT_WIDTH)).join("")}`;
  yield* ["XLABEL  Distance", "XUNITS  m", "XSTART  0"];
  yield `HISTORY Surfaces: ${SURFACE_NAMES.map((name, code) => `${code} ${name}`).join(", ")}`;
  yield "END";
  for (let i = 0; i < samples; i++) yield channels.map(({ values }) => written(values[i])).join(" ");
}
