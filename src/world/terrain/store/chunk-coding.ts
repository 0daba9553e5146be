/**
 * One chunk as bytes. Heights are whole steps above the chunk's datum. Each is stored as its difference from a guess
 * made from its neighbours, in as many bytes as that needs: smooth land takes one, and a cliff can't overflow.
 */
import { deflateSync, inflateSync } from "fflate";
import { viewOf } from "./byte-source.ts";
import { CHUNK_SAMPLES, CHUNK_SIDE } from "./grid.ts";
import { CODES } from "./layout.ts";

/** Samples run east, then north, and include all four edges, as in a `Chunk`. */
export interface StoredChunk {
  /** In metres. NaN where there is no data. */
  heights: Float64Array;
  traction: Uint8Array;
  bumpiness: Uint8Array;
}

/** Two float64 numbers, the datum and the stride, and then a byte of codes for each sample. */
const CODES_AT = 16;
const HEIGHTS_AT = CODES_AT + CHUNK_SAMPLES;
/** A byte holds seven bits of a number, and its top bit says that more follow. */
const BASE = 128;
const MAX_BYTES = HEIGHTS_AT + 6 * CHUNK_SAMPLES;
const NO_DATA = 0;

const scratch = new Uint8Array(MAX_BYTES);
const counts = new Float64Array(CHUNK_SAMPLES);

export function emptyChunk(): StoredChunk {
  return {
    heights: new Float64Array(CHUNK_SAMPLES).fill(NaN),
    traction: new Uint8Array(CHUNK_SAMPLES),
    bumpiness: new Uint8Array(CHUNK_SAMPLES),
  };
}

/** The plane through the three neighbours before a sample, or else the last height that was known. */
function guess(i: number, last: number): number {
  if (i < CHUNK_SIDE) return last;
  const south = counts[i - CHUNK_SIDE];
  const plane = i % CHUNK_SIDE === 0 ? south : counts[i - 1] + south - counts[i - CHUNK_SIDE - 1];
  return Number.isNaN(plane) ? last : plane;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** Undefined if the chunk has no height. Steps count from zero in every chunk, so shared edges agree to the bit. */
export function encodeChunk(chunk: StoredChunk, heightStep: number): Uint8Array | undefined {
  let datum = Infinity;
  for (let i = 0; i < CHUNK_SAMPLES; i++) {
    counts[i] = Math.round(chunk.heights[i] / heightStep);
    if (counts[i] < datum) datum = counts[i];
    if ((chunk.traction[i] | chunk.bumpiness[i]) >= CODES) throw new RangeError(`A code must be below ${CODES}.`);
    scratch[CODES_AT + i] = chunk.traction[i] * CODES + chunk.bumpiness[i];
  }
  if (datum === Infinity) return undefined;
  // Each byte of codes keeps only the bits that differ from the row before, so a code that lies in patches packs away.
  for (let at = HEIGHTS_AT - 1; at >= CODES_AT + CHUNK_SIDE; at--) scratch[at] ^= scratch[at - CHUNK_SIDE];
  // A source in whole metres uses only every thousandth step of 1 mm. The stride takes that factor out.
  let stride = 0;
  for (let i = 0; i < CHUNK_SAMPLES && stride !== 1; i++) {
    if (counts[i] > datum) stride = commonDivisor(counts[i] - datum, stride);
  }
  stride ||= 1;
  viewOf(scratch).setFloat64(0, datum, true);
  viewOf(scratch).setFloat64(8, stride, true);
  let end = HEIGHTS_AT;
  let last = 0;
  for (let i = 0; i < CHUNK_SAMPLES; i++) {
    counts[i] = (counts[i] - datum) / stride;
    let number = NO_DATA;
    if (!Number.isNaN(counts[i])) {
      // The differences 0, −1, 1, −2, … become 1, 2, 3, 4, …
      const difference = counts[i] - guess(i, last);
      number = difference < 0 ? -2 * difference : 2 * difference + 1;
      last = counts[i];
    }
    while (number >= BASE) {
      const rest = Math.floor(number / BASE);
      scratch[end++] = BASE + number - rest * BASE;
      number = rest;
    }
    scratch[end++] = number;
  }
  return deflateSync(scratch.subarray(0, end), { level: 2 });
}

/** Throws if the bytes are no chunk. */
export function decodeChunk(packed: Uint8Array, heightStep: number): StoredChunk {
  const bytes = inflateSync(packed, { out: scratch });
  const datum = viewOf(bytes).getFloat64(0, true);
  const stride = viewOf(bytes).getFloat64(8, true);
  for (let at = CODES_AT + CHUNK_SIDE; at < HEIGHTS_AT; at++) bytes[at] ^= bytes[at - CHUNK_SIDE];
  const chunk = emptyChunk();
  let at = HEIGHTS_AT;
  let last = 0;
  for (let i = 0; i < CHUNK_SAMPLES; i++) {
    let number = 0;
    let weight = 1;
    for (; bytes[at] >= BASE; weight *= BASE) number += (bytes[at++] - BASE) * weight;
    number += bytes[at++] * weight;
    if (number === NO_DATA) {
      counts[i] = NaN;
    } else {
      last = guess(i, last) + (number % 2 === 0 ? -number / 2 : (number - 1) / 2);
      counts[i] = last;
      chunk.heights[i] = (datum + last * stride) * heightStep;
    }
    chunk.traction[i] = Math.floor(bytes[CODES_AT + i] / CODES);
    chunk.bumpiness[i] = bytes[CODES_AT + i] % CODES;
  }
  if (at !== bytes.length) throw new RangeError("The chunk has the wrong number of samples.");
  return chunk;
}
