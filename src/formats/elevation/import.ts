/** Turns a source of heights into a terrain file, a chunk at a time. */
import { InputError } from "../../world/parameters/input-error.ts";
import { CHUNK_CELLS, CHUNK_SAMPLES, CHUNK_SIDE, levelCount } from "../../world/terrain/store/grid.ts";
import { headerSchema, MAX_HEIGHT, type TerrainHeader } from "../../world/terrain/store/layout.ts";
import { TerrainWriter } from "../../world/terrain/store/writer.ts";
import type { SurfaceName } from "../../world/terrain/surfaces.ts";
import type { Elevation, Progress } from "./elevation.ts";
import { scaleOf, type UnitOptions } from "./units.ts";

const DEFAULTS = { heightStep: 0.001, surface: "grass" } as const;
/** Numbers that often mark a gap in a file that doesn't say so. */
const USUAL_MARKS = [-9999, -32767, -32768, -99999];

export interface ImportOptions extends UnitOptions {
  heightStep?: number;
  surface?: SurfaceName;
}

/** Lengths are in metres. */
export interface ImportSummary {
  columns: number;
  rows: number;
  cellEast: number;
  cellNorth: number;
  heightStep: number;
  lowest: number;
  highest: number;
  levels: number;
  chunks: number;
  bytes: number;
}

/** No source has codes, so every sample gets code 0 of both tables. */
function headerFor(
  { name, grid, units, defaults, road, isImported }: Elevation,
  options: ImportOptions,
): TerrainHeader {
  if (isImported) throw new InputError(`${name}: this is a terrain file already. Import its source.`);
  const { data } = headerSchema.safeParse({
    grid,
    ...scaleOf(name, grid, units, options),
    heightStep: options.heightStep ?? (defaults ?? DEFAULTS).heightStep,
    surfaces: [options.surface ?? (defaults ?? DEFAULTS).surface],
    roughness: ["smooth"],
    road,
  });
  if (!data) throw new InputError(`${name}: its cells have no size or place on the ground. Mend its georeferencing.`);
  return data;
}

export async function importElevation(
  elevation: Elevation,
  options: ImportOptions,
  write: (bytes: Uint8Array) => void,
  progress?: Progress,
): Promise<ImportSummary> {
  const { name, grid } = elevation;
  const places = elevation.places();
  const header = headerFor(elevation, options);
  const { cellEast, cellNorth, heightStep, source } = header;
  let bytes = 0;
  const writer = new TerrainWriter(header, places, (part) => {
    bytes += part.length;
    write(part);
  });
  const codes = new Uint8Array(CHUNK_SAMPLES);
  let lowest = Infinity;
  let highest = -Infinity;
  for (const [done, place] of places.entries()) {
    const heights = await elevation.heights(place);
    for (let i = 0; i < CHUNK_SAMPLES; i++) {
      const height = heights[i] * source.heightUnit;
      if (Math.abs(height) > MAX_HEIGHT) {
        const x = grid.west + (place.column * CHUNK_CELLS + (i % CHUNK_SIDE)) * grid.stepX;
        const y = grid.south + (place.row * CHUNK_CELLS + Math.floor(i / CHUNK_SIDE)) * grid.stepY;
        throw new InputError(
          `${name}: the height at (${x}, ${y}) is ${heights[i]}, past the limit of ±${MAX_HEIGHT / 1000} km. ` +
            "If it marks a gap, declare it as the file's nodata value.",
        );
      }
      if (height < lowest) lowest = height;
      if (height > highest) highest = height;
      heights[i] = height;
    }
    writer.add(place, { heights, traction: codes, bumpiness: codes });
    await progress?.((done + 1) / places.length);
  }
  await elevation.finish?.();
  if (lowest > highest) throw new InputError(`${name}: no cell has a height. Check the file's nodata value.`);
  const mark = USUAL_MARKS.find((value) => value * source.heightUnit === lowest);
  if (mark) options.warn(`${name}: the lowest height is ${mark}. If it marks gaps, declare it as the nodata value.`);
  writer.finish();
  const { columns, rows } = grid;
  const { chunks } = writer;
  return { columns, rows, cellEast, cellNorth, heightStep, lowest, highest, levels: levelCount(grid), chunks, bytes };
}
