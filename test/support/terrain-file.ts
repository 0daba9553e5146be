import { emptyChunk } from "../../src/world/terrain/store/chunk-coding.ts";
import { chunksFromNorth } from "../../src/world/terrain/store/grid.ts";
import { TerrainWriter } from "../../src/world/terrain/store/writer.ts";

/** A square terrain file of 1 m cells, unless its header is changed. `sample` gives a height, and perhaps the two codes. */
export function written(
  side: number,
  sample: (i: number, j: number) => number[],
  changes = {},
  order = chunksFromNorth,
) {
  const grid = { columns: side, rows: side, west: 0, south: 0, stepX: 1, stepY: 1 };
  const source = { unit: "m" as const, heightUnit: 1, system: "" };
  const tables = { surfaces: ["gravel", "ice"], roughness: ["smooth"] };
  const header = { grid, source, cellEast: 1, cellNorth: 1, heightStep: 0.001, ...tables, ...changes };
  const parts: Uint8Array[] = [];
  const writer = new TerrainWriter(header, order(grid), (part) => parts.push(part));
  for (const place of order(grid)) {
    const chunk = emptyChunk();
    for (let k = 0; k < chunk.heights.length; k++) {
      const [i, j] = [place.column * 128 + (k % 129), place.row * 128 + Math.floor(k / 129)];
      if (i < side && j < side) [chunk.heights[k], chunk.traction[k], chunk.bumpiness[k]] = sample(i, j);
    }
    writer.add(place, chunk);
  }
  writer.finish();
  return Buffer.concat(parts);
}
