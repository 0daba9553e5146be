/** Reads a terrain file by range: the header and the index when it opens, and then one range for each chunk. */
import { strFromU8 } from "fflate";
import { InputError } from "../../parameters/input-error.ts";
import { beginsWith, corrupt, cutShort, readExactly, viewOf, type ByteSource } from "./byte-source.ts";
import { decodeChunk, emptyChunk, type StoredChunk } from "./chunk-coding.ts";
import { chunkKey, chunksAlong, levelCount, type ChunkPlace } from "./grid.ts";
import {
  checksum,
  ENTRY_BYTES,
  headerSchema,
  PREAMBLE_BYTES,
  SIGNATURE,
  TRAILER_BYTES,
  VERSION,
  type TerrainHeader,
} from "./layout.ts";

const MAX_HEADER_BYTES = 1e6;
const MAX_INDEX_BYTES = 100e6;

interface Entry extends ChunkPlace {
  level: number;
  offset: number;
  length: number;
  sum: number;
}

export interface TerrainFile {
  name: string;
  header: TerrainHeader;
  levels: number;
  /** The same for every copy of the file, and different if any height, code or table is. */
  fingerprint: string;
  /** A chunk with data, on the highest level that has one. */
  coarsest: [level: number, place: ChunkPlace];
  /** Whether a chunk has any data. */
  has(level: number, place: ChunkPlace): boolean;
  /** Where the file has no data, inside its grid or beyond, the heights are NaN. */
  chunk(level: number, place: ChunkPlace): Promise<StoredChunk>;
  /** Reads every chunk against its checksum, and tells `progress` the share that is done. */
  verify(progress?: (share: number) => unknown): Promise<void>;
}

function wordsOf(bytes: Uint8Array, offset: number, count: number): number[] {
  const view = viewOf(bytes);
  return Array.from({ length: count }, (_, i) => view.getUint32(offset + 4 * i, true));
}

async function readHeader(source: ByteSource): Promise<{ header: TerrainHeader; end: number; sum: number }> {
  const { name } = source;
  if (!beginsWith(await source.read(0, SIGNATURE.length), SIGNATURE)) {
    throw new InputError(`${name}: this is not a terrain file. Make one with "skidpad terrain import".`);
  }
  const [version, length, sum] = wordsOf(await readExactly(source, 0, PREAMBLE_BYTES), SIGNATURE.length, 3);
  if (version > VERSION) {
    throw new InputError(`${name}: this terrain file has version ${version}, and needs a newer Skidpad.`);
  }
  if (version < 1 || length > MAX_HEADER_BYTES) throw corrupt(name, "its first bytes are wrong");
  const text = await readExactly(source, PREAMBLE_BYTES, length);
  if (checksum(text) !== sum) throw corrupt(name, "the header fails its checksum");
  try {
    return { header: headerSchema.parse(JSON.parse(strFromU8(text))), end: PREAMBLE_BYTES + length, sum };
  } catch {
    throw corrupt(name, "the header does not describe a terrain");
  }
}

/** Chunks lie end to end from `start`, in the index's order. */
async function readIndex(source: ByteSource, start: number): Promise<{ entries: Map<number, Entry>; sum: number }> {
  const { name, size } = source;
  const trailer = await readExactly(source, size - TRAILER_BYTES, TRAILER_BYTES);
  if (!beginsWith(trailer.subarray(-SIGNATURE.length), SIGNATURE)) throw cutShort(name, "its end mark is missing");
  const [count, indexSum] = wordsOf(trailer, 0, 2);
  const indexBytes = count * ENTRY_BYTES;
  const indexAt = size - TRAILER_BYTES - indexBytes;
  if (indexAt < start || indexBytes > MAX_INDEX_BYTES) throw corrupt(name, "the index does not fit in it");
  const index = await readExactly(source, indexAt, indexBytes);
  if (checksum(index) !== indexSum) throw corrupt(name, "the index fails its checksum");
  const entries = new Map<number, Entry>();
  let offset = start;
  for (let at = 0; at < indexBytes; at += ENTRY_BYTES) {
    const [level, column, row, length, sum] = wordsOf(index, at, 5);
    entries.set(chunkKey(level, { column, row }), { level, column, row, offset, length, sum });
    offset += length;
  }
  if (offset !== indexAt) throw corrupt(name, "its chunks are not as long as the index says");
  return { entries, sum: indexSum };
}

export async function openTerrainFile(source: ByteSource): Promise<TerrainFile> {
  const { header, end, sum: headerSum } = await readHeader(source);
  const { entries, sum: indexSum } = await readIndex(source, end);
  const { grid } = header;
  const fault = ({ level, column, row }: Entry, cause: string): InputError =>
    corrupt(source.name, `chunk (${column}, ${row}) of level ${level} ${cause}`);

  async function bytesOf(entry: Entry): Promise<Uint8Array> {
    const bytes = await readExactly(source, entry.offset, entry.length);
    if (checksum(bytes) !== entry.sum) throw fault(entry, "fails its checksum");
    return bytes;
  }

  function entryAt(level: number, place: ChunkPlace): Entry | undefined {
    const { column, row } = place;
    const isInside = column >= 0 && row >= 0 && column < chunksAlong(grid.columns) && row < chunksAlong(grid.rows);
    return isInside ? entries.get(chunkKey(level, place)) : undefined;
  }

  let top = { level: -1, column: 0, row: 0 };
  for (const entry of entries.values()) if (entry.level > top.level) top = entry;

  return {
    name: source.name,
    header,
    levels: levelCount(grid),
    // The index holds each chunk's checksum, so these two cover every byte.
    fingerprint: [headerSum, indexSum].map((sum) => sum.toString(16).padStart(8, "0")).join(""),
    coarsest: [top.level, top],
    has: (level, place) => entryAt(level, place) !== undefined,
    async chunk(level, place) {
      const entry = entryAt(level, place);
      if (!entry) return emptyChunk();
      const bytes = await bytesOf(entry);
      try {
        return decodeChunk(bytes, header.heightStep);
      } catch {
        throw fault(entry, "can't be unpacked");
      }
    },
    async verify(progress) {
      for (const entry of entries.values()) {
        await bytesOf(entry);
        await progress?.(entry.offset / source.size);
      }
    },
  };
}
