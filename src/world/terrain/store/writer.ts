/** Writes a terrain file from start to end, without going back. */
import { strToU8 } from "fflate";
import { decodeChunk, emptyChunk, encodeChunk, type StoredChunk } from "./chunk-coding.ts";
import { CHUNK_CELLS, CHUNK_SIDE, chunkKey, levelCount, type ChunkPlace } from "./grid.ts";
import { checksum, headerSchema, packWords, SIGNATURE, VERSION, type TerrainHeader } from "./layout.ts";

const HALF = CHUNK_CELLS / 2;

interface Parent {
  /** Its quarters that are still to come. */
  awaited: number;
  /** What it has so far. It is packed while another of its level is being filled. */
  chunk?: StoredChunk;
  packed?: Uint8Array;
}

function parentOf({ column, row }: ChunkPlace): ChunkPlace {
  return { column: column >> 1, row: row >> 1 };
}

/** A coarser level keeps every second sample, unsmoothed, so that meshes of two levels meet at the same heights. */
function copyQuarter(child: StoredChunk, { column, row }: ChunkPlace, parent: StoredChunk): void {
  const corner = (row & 1) * HALF * CHUNK_SIDE + (column & 1) * HALF;
  for (let north = 0; north <= HALF; north++) {
    for (let east = 0; east <= HALF; east++) {
      const offset = north * CHUNK_SIDE + east;
      parent.heights[corner + offset] = child.heights[2 * offset];
      parent.traction[corner + offset] = child.traction[2 * offset];
      parent.bumpiness[corner + offset] = child.bumpiness[2 * offset];
    }
  }
}

export class TerrainWriter {
  private readonly heightStep: number;
  private readonly write: (bytes: Uint8Array) => void;
  /** A coarse chunk is held only until its last quarter has come. */
  private readonly parents = new Map<number, Parent>();
  /** On each level, the one that was added to last. */
  private readonly open: Parent[] = [];
  private readonly index: number[] = [];
  /** Chunks written so far, on all levels. */
  chunks = 0;

  /** `places` are the chunks of the finest level. Each must then be added once, in any order. */
  constructor(header: TerrainHeader, places: readonly ChunkPlace[], write: (bytes: Uint8Array) => void) {
    this.heightStep = header.heightStep;
    this.write = write;
    const levels = levelCount(header.grid);
    for (const place of places) this.expect(1, parentOf(place), levels);
    const text = strToU8(JSON.stringify(headerSchema.parse(header)));
    write(Uint8Array.from(SIGNATURE));
    write(packWords([VERSION, text.length, checksum(text)]));
    write(text);
  }

  add(place: ChunkPlace, chunk: StoredChunk): void {
    this.addOnLevel(0, place, chunk);
  }

  finish(): void {
    if (this.parents.size > 0) throw new Error("A chunk that was announced has not been added.");
    const index = packWords(this.index);
    this.write(index);
    this.write(packWords([this.chunks, checksum(index)]));
    this.write(Uint8Array.from(SIGNATURE));
  }

  private expect(level: number, place: ChunkPlace, levels: number): void {
    if (level === levels) return;
    const parent = this.parents.get(chunkKey(level, place));
    if (parent) {
      parent.awaited++;
      return;
    }
    this.parents.set(chunkKey(level, place), { awaited: 1 });
    this.expect(level + 1, parentOf(place), levels);
  }

  /** A source that comes row by row leaves a whole row of parents half done, so only one of them is kept unpacked. */
  private opened(parent: Parent, level: number): StoredChunk {
    const last = this.open[level];
    if (last && last !== parent && last.awaited > 0) {
      last.packed = encodeChunk(last.chunk!, this.heightStep);
      last.chunk = undefined;
    }
    this.open[level] = parent;
    return (parent.chunk ??= parent.packed ? decodeChunk(parent.packed, this.heightStep) : emptyChunk());
  }

  private addOnLevel(level: number, place: ChunkPlace, chunk: StoredChunk): void {
    const bytes = encodeChunk(chunk, this.heightStep);
    if (bytes) {
      this.write(bytes);
      this.index.push(level, place.column, place.row, bytes.length, checksum(bytes));
      this.chunks++;
    }
    const key = chunkKey(level + 1, parentOf(place));
    const parent = this.parents.get(key);
    if (!parent) return;
    const coarse = this.opened(parent, level + 1);
    copyQuarter(chunk, place, coarse);
    if (--parent.awaited > 0) return;
    this.parents.delete(key);
    this.addOnLevel(level + 1, parentOf(place), coarse);
  }
}
