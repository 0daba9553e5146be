/** The land of a scene that has no terrain file: a plane, and hills on it. */
import type { Land } from "./chunks.ts";
import { hillHeight } from "./hills.ts";
import { roughnessCode, type RoughnessKinds } from "./roughness/kinds.ts";
import { surfaceCode } from "./surfaces.ts";
import type { Terrain } from "./terrain.ts";

/** Hills have 1 m cells, in chunks small enough to be made within a tick. */
const HILL_CELLS = 64;
const PLANE_CHUNK_SIZE = 128;
const LEVELS = 10;

export function generatedLand({ terrain, roughness: kinds }: { terrain: Terrain; roughness: RoughnessKinds }): Land {
  const { hills, gradeEast, gradeNorth } = terrain;
  const cells = hills ? HILL_CELLS : 1;
  const size = hills ? HILL_CELLS : PLANE_CHUNK_SIZE;
  const side = cells + 1;
  const surfaces = new Uint8Array(side * side).fill(surfaceCode(terrain.surface));
  const roughness = new Uint8Array(side * side).fill(roughnessCode(kinds, terrain.roughness));
  return {
    size,
    levels: LEVELS,
    isPlane: !hills,
    load(level, column, row) {
      const spacing = (size / cells) * (1 << level);
      const heights = new Float64Array(side * side);
      for (let i = 0; i < heights.length; i++) {
        const x = (column * cells + (i % side)) * spacing;
        const y = (row * cells + Math.floor(i / side)) * spacing;
        heights[i] = x * gradeEast + y * gradeNorth + (hills ? hillHeight(hills, x, y) : 0);
      }
      return { cells, heights, surfaces, roughness };
    },
  };
}
