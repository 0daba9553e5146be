/** An OpenCRG file's cross-sections, read a block at a time. */
import { strFromU8 } from "fflate";
import { InputError } from "../../world/parameters/input-error.ts";
import { corrupt, cutShort, readExactly, viewOf, type ByteSource } from "../../world/terrain/store/byte-source.ts";
import { BlockCache } from "../../world/terrain/store/block-cache.ts";
import { crgNumber, DEFAULT_INCREMENT, type CrgHeader } from "./crg-header.ts";

/** Cross-sections in a block. A multiple of 8, so that a block of text ends with a line. */
export const BLOCK_SECTIONS = 64;
const RECORD_BYTES = 80;
const CACHED_BYTES = 32e6;
const MAX_CROSS_SECTIONS = 5e6;

export interface CrgRecords {
  count: number;
  /** The reference line's channels, whole, by the word after "reference line": phi, slope, banking, x or y. */
  line: Map<string, number[]>;
  /** Every channel of each cross-section in a block. */
  blocks: BlockCache<Float64Array>;
}

interface Block {
  values: Float64Array;
  /** Where the next block begins. */
  end: number;
}

/** Big-endian numbers. */
async function binaryBlock(source: ByteSource, header: CrgHeader, offset: number, wanted: number): Promise<Block> {
  const { fieldBytes, channels } = header;
  const used = channels.length * fieldBytes;
  const stride = header.isPadded ? Math.ceil(used / RECORD_BYTES) * RECORD_BYTES : used;
  const count = Math.min(wanted, Math.floor((source.size - offset) / stride));
  const view = viewOf(await readExactly(source, offset, count * stride));
  const values = new Float64Array(count * channels.length);
  for (let i = 0; i < values.length; i++) {
    const at = Math.floor(i / channels.length) * stride + (i % channels.length) * fieldBytes;
    values[i] = fieldBytes === 4 ? view.getFloat32(at) : view.getFloat64(at);
  }
  return { values, end: offset + count * stride };
}

/** Fields of a fixed width, which may touch. A word between stars, such as "*missing*", is a gap. */
async function textBlock(source: ByteSource, header: CrgHeader, offset: number, wanted: number): Promise<Block> {
  const { fieldBytes, channels } = header;
  const values = new Float64Array(wanted * channels.length);
  // Room for line ends, and for lines that are filled up with spaces.
  const bytes = await source.read(offset, 2 * (values.length * fieldBytes + wanted * RECORD_BYTES));
  let count = 0;
  let end = offset;
  for (const { 0: written, index } of strFromU8(bytes, true).matchAll(/[^\r\n]+/g)) {
    if (count === values.length) break;
    const line = written.trimEnd();
    for (let at = 0; at < line.length && count < values.length; at += fieldBytes) {
      const field = line.slice(at, at + fieldBytes);
      const value = crgNumber(field);
      if (!Number.isFinite(value) && !/^\s*(\*.*|nan)\s*$/i.test(field)) {
        throw corrupt(
          source.name,
          `"${field}" at byte ${offset + index + at} is not a number of ${fieldBytes} characters`,
        );
      }
      values[count++] = value;
    }
    end = offset + index + written.length;
  }
  if (count % channels.length !== 0) throw cutShort(source.name, "it ends within a cross-section");
  return { values: values.subarray(0, count), end };
}

/** Reads the file through once, for the reference line and for where each block begins. */
export async function readCrgRecords(source: ByteSource, header: CrgHeader): Promise<CrgRecords> {
  const { name } = source;
  const { parameters, channels } = header;
  const increment = parameters.get("reference_line_increment") ?? DEFAULT_INCREMENT;
  if (increment <= 0) throw new InputError(`${name}: reference_line_increment: this must be more than 0.`);
  const length = (parameters.get("reference_line_end_u") ?? Infinity) - (parameters.get("reference_line_start_u") ?? 0);
  const stated = Math.round(length / increment) + 1;
  const tooLong = new InputError(
    `${name}: the limit is ${MAX_CROSS_SECTIONS / 1e6} million cross-sections. Split the road.`,
  );
  if (Number.isFinite(stated) && stated > MAX_CROSS_SECTIONS) throw tooLong;

  const read = (offset: number, first: number): Promise<Block> =>
    (header.isBinary ? binaryBlock : textBlock)(source, header, offset, Math.min(BLOCK_SECTIONS, stated - first));
  const lineChannels = channels.flatMap((title, channel) => {
    const [, word] = /^reference line (\w+)/.exec(title) ?? [];
    return word ? [{ word, channel, values: [] as number[] }] : [];
  });
  const offsets = [header.dataOffset];
  let count = 0;
  while (count < stated) {
    const { values, end } = await read(offsets.at(-1)!, count);
    for (const line of lineChannels) {
      for (let at = line.channel; at < values.length; at += channels.length) line.values.push(values[at]);
    }
    count += values.length / channels.length;
    if (count > MAX_CROSS_SECTIONS) throw tooLong;
    offsets.push(end);
    if (values.length < BLOCK_SECTIONS * channels.length) break;
  }
  if (Number.isFinite(stated) && count < stated) {
    throw cutShort(name, `it has ${count} cross-sections, and its header says ${stated}`);
  }
  if (count < 2) throw new InputError(`${name}: a road needs at least 2 cross-sections.`);
  const capacity = Math.max(4, CACHED_BYTES / (BLOCK_SECTIONS * channels.length * Float64Array.BYTES_PER_ELEMENT));
  return {
    count,
    line: new Map(lineChannels.map(({ word, values }) => [word, values])),
    blocks: new BlockCache(capacity, async (block) => (await read(offsets[block], block * BLOCK_SECTIONS)).values),
  };
}
