/** The parts of a terrain file: preamble, header, chunks, index and trailer. docs/terrain-files.md describes each. */
import CRC32 from "crc-32";
import * as z from "zod";
import { gridSchema } from "./grid.ts";

export const SIGNATURE = [..."SKIDTERR"].map((letter) => letter.charCodeAt(0));
export const VERSION = 1;

/** The signature, then 32 bits each: the version, the header's length and its checksum. */
export const PREAMBLE_BYTES = 20;
/** 32 bits each: level, column, row, length and checksum. */
export const ENTRY_BYTES = 20;
/** 32 bits each: the number of chunks and the index's checksum. Then the signature again. */
export const TRAILER_BYTES = 16;

/** A sample's traction and bumpiness codes have four bits each. */
export const CODES = 16;
/** Limits of a height's size, and of the height step, m. */
export const MAX_HEIGHT = 100_000;
export const HEIGHT_STEP = { least: 0.00001, most: 10 } as const;

const table = z.array(z.string()).min(1).max(CODES);

export const headerSchema = z.object({
  grid: gridSchema,
  /** The source's coordinate system, and the metres in a unit of its heights. */
  source: z.object({ unit: z.enum(["m", "ft", "deg"]), heightUnit: z.number().positive(), system: z.string() }),
  /** A cell's sides on the ground, m. Local metres count from the south-west sample. */
  cellEast: z.number().positive(),
  cellNorth: z.number().positive(),
  heightStep: z.number().min(HEIGHT_STEP.least).max(HEIGHT_STEP.most),
  /** The surface that each traction code stands for. */
  surfaces: table,
  /** The fine roughness that each bumpiness code stands for. */
  roughness: table,
  /** If the source is a road: points along its middle, in local metres. */
  road: z.array(z.tuple([z.number(), z.number()])).optional(),
});

export type TerrainHeader = z.infer<typeof headerSchema>;

export function checksum(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}

/** Unsigned, of 32 bits, little-endian. */
export function packWords(words: readonly number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * words.length));
  words.forEach((word, i) => view.setUint32(4 * i, word, true));
  return new Uint8Array(view.buffer);
}
