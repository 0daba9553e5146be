/** Between a scene's metres, which count from a terrain file's south-west sample, and its source's own coordinates. */
import type { ChunkPlace } from "../../world/terrain/store/grid.ts";
import type { TerrainFile } from "../../world/terrain/store/reader.ts";
import { sampleGrid, type Points } from "../../world/terrain/store/sampling.ts";

export function toScene({ header }: TerrainFile, { x, y }: Points): Points {
  const { grid, cellEast, cellNorth } = header;
  return {
    x: x.map((east) => ((east - grid.west) / grid.stepX) * cellEast),
    y: y.map((north) => ((north - grid.south) / grid.stepY) * cellNorth),
  };
}

export function toSource({ header }: TerrainFile, { x, y }: Points): Points {
  const { grid, cellEast, cellNorth } = header;
  return {
    x: x.map((east) => grid.west + (east / cellEast) * grid.stepX),
    y: y.map((north) => grid.south + (north / cellNorth) * grid.stepY),
  };
}

/** The share of some points, in the scene's metres, at which the file has no height of its own. */
export async function shareWithoutData(file: TerrainFile, points: Points): Promise<number> {
  const heightsOf = async (place: ChunkPlace): Promise<Float64Array> => (await file.chunk(0, place)).heights;
  const heights = await sampleGrid(file.header.grid, heightsOf, toSource(file, points));
  return heights.filter(Number.isNaN).length / heights.length;
}
