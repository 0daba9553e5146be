/** Heights at scattered points of a grid that is read a chunk at a time. */
import { clamp } from "../../../math/scalar.ts";
import { CHUNK_CELLS, chunkKey, chunksAlong, heightInChunk, type ChunkPlace, type Grid } from "./grid.ts";

export interface Points {
  x: Float64Array;
  y: Float64Array;
}

/** How far the outer samples' heights hold: to the rim of their cells, and a rounding error more. */
const RIM = 0.5 + 1e-6;

/**
 * Bilinear between cell centres, and NaN where there is no data. Each chunk that is needed is asked for once, from
 * north to south, which suits a file that can only be read forward.
 */
export async function sampleGrid(
  grid: Grid,
  heightsOf: (place: ChunkPlace) => Promise<Float64Array>,
  { x, y }: Points,
): Promise<Float64Array> {
  const east = x.map((value) => (value - grid.west) / grid.stepX);
  const north = y.map((value) => (value - grid.south) / grid.stepY);
  const groups = new Map<number, ChunkPlace & { members: number[] }>();
  for (let i = 0; i < x.length; i++) {
    const isInside =
      east[i] >= -RIM && east[i] <= grid.columns - 1 + RIM && north[i] >= -RIM && north[i] <= grid.rows - 1 + RIM;
    if (!isInside) continue;
    east[i] = clamp(east[i], 0, grid.columns - 1);
    north[i] = clamp(north[i], 0, grid.rows - 1);
    const column = Math.min(Math.floor(east[i] / CHUNK_CELLS), chunksAlong(grid.columns) - 1);
    const row = Math.min(Math.floor(north[i] / CHUNK_CELLS), chunksAlong(grid.rows) - 1);
    const key = chunkKey(0, { column, row });
    const group = groups.get(key) ?? { column, row, members: [] };
    group.members.push(i);
    groups.set(key, group);
  }
  const z = new Float64Array(x.length).fill(NaN);
  for (const { column, row, members } of [...groups.values()].sort((a, b) => b.row - a.row || a.column - b.column)) {
    const heights = await heightsOf({ column, row });
    for (const i of members)
      z[i] = heightInChunk(heights, east[i] - column * CHUNK_CELLS, north[i] - row * CHUNK_CELLS);
  }
  return z;
}
