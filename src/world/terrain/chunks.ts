import * as z from "zod";
import { quantity } from "../parameters/fields.ts";
import { SURFACE_NAMES, surfaceCode } from "./surfaces.ts";

export const terrainSchema = z.strictObject({
  surface: z.enum(SURFACE_NAMES).default("grass").describe("What the land is made of"),
  gradeEast: quantity("1", -1, 1, "Rise for each metre to the east").default(0),
  gradeNorth: quantity("1", -1, 1, "Rise for each metre to the north").default(0),
});

export type Terrain = z.infer<typeof terrainSchema>;

/** A square of land. Its samples run east, then north, and include all four edges. */
export interface Chunk {
  /** Cells along a side; there is one more sample than that. */
  cells: number;
  heights: Float64Array;
  /** A surface code for each sample. */
  surfaces: Uint8Array;
}

/** Where the land comes from. Chunk (0, 0) has its south-west corner at the origin. */
export interface ChunkSource {
  /** Side of a chunk, m. */
  size: number;
  /** The chunk, or undefined while it is still on its way. Asking is what sends for it. */
  chunk(column: number, row: number): Chunk | undefined;
}

const PLANE_CHUNK_SIZE = 128;

/** The endless plane that a scene's `terrain` describes. */
export function planeChunks(terrain: Terrain): ChunkSource {
  const size = PLANE_CHUNK_SIZE;
  const surfaces = new Uint8Array(4).fill(surfaceCode(terrain.surface));
  return {
    size,
    chunk(column, row) {
      const heights = Float64Array.from({ length: 4 }, (_, corner) => {
        return size * ((column + (corner & 1)) * terrain.gradeEast + (row + (corner >> 1)) * terrain.gradeNorth);
      });
      return { cells: 1, heights, surfaces };
    },
  };
}
