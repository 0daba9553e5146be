/** A grid of samples in a source's own coordinates, and how it is cut into chunks. Rows count from the south. */
import * as z from "zod";

/** Cells along a chunk's side. Neighbours both hold the samples of the edge between them. */
export const CHUNK_CELLS = 128;
export const CHUNK_SIDE = CHUNK_CELLS + 1;
export const CHUNK_SAMPLES = CHUNK_SIDE * CHUNK_SIDE;

const MAX_CHUNKS_A_SIDE = 0x10000;
export const MAX_GRID_SIDE = MAX_CHUNKS_A_SIDE * CHUNK_CELLS;

/** A point this near to a line of samples, in cells, is on it. It absorbs the rounding of printed coordinates. */
const SNAP = 1e-5;

export const gridSchema = z.object({
  columns: z.int().min(1).max(MAX_GRID_SIDE),
  rows: z.int().min(1).max(MAX_GRID_SIDE),
  /** The south-west sample, which is its cell's centre. */
  west: z.number(),
  south: z.number(),
  /** From one sample to the next. */
  stepX: z.number().positive(),
  stepY: z.number().positive(),
});

export type Grid = z.infer<typeof gridSchema>;

export interface ChunkPlace {
  column: number;
  row: number;
}

export function chunkKey(level: number, { column, row }: ChunkPlace): number {
  return (level * MAX_CHUNKS_A_SIDE + row) * MAX_CHUNKS_A_SIDE + column;
}

export function placeOfKey(key: number): [level: number, place: ChunkPlace] {
  const rows = Math.floor(key / MAX_CHUNKS_A_SIDE);
  return [Math.floor(rows / MAX_CHUNKS_A_SIDE), { column: key % MAX_CHUNKS_A_SIDE, row: rows % MAX_CHUNKS_A_SIDE }];
}

export function chunksAlong(samples: number): number {
  return Math.max(1, Math.ceil((samples - 1) / CHUNK_CELLS));
}

/** Each level has cells twice as long as the one before, until a single chunk covers the grid. */
export function levelCount(grid: Grid): number {
  let levels = 1;
  for (let chunks = chunksAlong(Math.max(grid.columns, grid.rows)); chunks > 1; chunks = Math.ceil(chunks / 2))
    levels++;
  return levels;
}

/** Every chunk of the finest level, in the order of an image's rows. */
export function chunksFromNorth(grid: Grid): ChunkPlace[] {
  const columns = chunksAlong(grid.columns);
  const rows = chunksAlong(grid.rows);
  return Array.from({ length: columns * rows }, (_, i) => ({
    column: i % columns,
    row: rows - 1 - Math.floor(i / columns),
  }));
}

/** Every chunk of the finest level, one quarter of the land after another, so that neighbours follow soon. */
export function chunksByQuarters(grid: Grid): ChunkPlace[] {
  const within = (column: number, row: number, span: number): ChunkPlace[] => {
    if (column >= chunksAlong(grid.columns) || row >= chunksAlong(grid.rows)) return [];
    if (span === 1) return [{ column, row }];
    const half = span / 2;
    return [0, 1, 2, 3].flatMap((quarter) => within(column + (quarter & 1) * half, row + (quarter >> 1) * half, half));
  };
  return within(0, 0, 1 << (levelCount(grid) - 1));
}

/** Blends two heights. One without weight is left out, so that a sample beside a gap (NaN) keeps its height. */
export function blend(from: number, to: number, share: number): number {
  if (share < SNAP) return from;
  return share > 1 - SNAP ? to : from + share * (to - from);
}

/** Bilinear, at a place in cells from a chunk's south-west corner. */
export function heightInChunk(heights: Float64Array, east: number, north: number): number {
  const column = Math.min(Math.floor(east), CHUNK_CELLS - 1);
  const row = Math.min(Math.floor(north), CHUNK_CELLS - 1);
  const southWest = row * CHUNK_SIDE + column;
  const northWest = southWest + CHUNK_SIDE;
  const alongSouth = blend(heights[southWest], heights[southWest + 1], east - column);
  const alongNorth = blend(heights[northWest], heights[northWest + 1], east - column);
  return blend(alongSouth, alongNorth, north - row);
}
