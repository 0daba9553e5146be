/** The land's coarse skin, as square chunks. */
import type { Bounds } from "../../math/plane.ts";

/** A square of land. Its samples run east, then north, and include all four edges. */
export interface Chunk {
  /** Cells along a side; there is one more sample than that. */
  cells: number;
  heights: Float64Array;
  /** A surface code for each sample. */
  surfaces: Uint8Array;
  /** A roughness code for each sample: a place in the scene's `roughnessNames`. */
  roughness: Uint8Array;
  /** 1 for each sample whose height is made up, since its file has none there. */
  gaps?: Uint8Array;
}

/** Endless land, from a file or a formula. On every level, chunk (0, 0) has its south-west corner at the origin. */
export interface Land {
  /** Side of a chunk on level 0, m. It doubles with each level. */
  size: number;
  /** Every level has a chunk everywhere, with a height at each sample, and neighbours agree along their edges. */
  levels: number;
  /** Whether it is one plane. */
  isPlane: boolean;
  /** Always the same chunk for the same place. A fault in a file is an InputError. */
  load(level: number, column: number, row: number): Chunk | Promise<Chunk>;
}

/** One level of a land, for code that can't wait. */
export interface ChunkSource {
  /** Side of a chunk, m. */
  size: number;
  isPlane: boolean;
  /** The chunk, or undefined while it is still on its way. Asking is what sends for it. */
  chunk(column: number, row: number): Chunk | undefined;
  /** Sends for a chunk that may be needed soon. */
  expect?(column: number, row: number): void;
  /** Lets go of every other chunk. */
  keepOnly?(isWanted: (column: number, row: number) => boolean): void;
}

/** Whether the nearest sample is made up. Its chunk must have arrived. */
export function isFilledIn(chunks: ChunkSource, x: number, y: number): boolean {
  const [column, row] = [Math.floor(x / chunks.size), Math.floor(y / chunks.size)];
  const chunk = chunks.chunk(column, row);
  if (!chunk?.gaps) return false;
  const east = Math.round((x / chunks.size - column) * chunk.cells);
  const north = Math.round((y / chunks.size - row) * chunk.cells);
  return chunk.gaps[north * (chunk.cells + 1) + east] === 1;
}

/** One whole number for a place on a grid. */
export function gridKey(column: number, row: number): number {
  return column * 0x1000000 + row;
}

/** The column and the row of each chunk that an area lies in. */
export function* chunksUnder(size: number, { west, south, east, north }: Bounds): Generator<[number, number]> {
  for (let row = Math.floor(south / size); row <= Math.floor(north / size); row++) {
    for (let column = Math.floor(west / size); column <= Math.floor(east / size); column++) yield [column, row];
  }
}
