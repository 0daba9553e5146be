/** Turns a source of heights into a terrain file, a chunk at a time. */
import { InputError } from "../../world/parameters/input-error.ts";
import { CHUNK_CELLS, CHUNK_SAMPLES, CHUNK_SIDE, levelCount } from "../../world/terrain/store/grid.ts";
import { headerSchema, MAX_HEIGHT, type TerrainHeader } from "../../world/terrain/store/layout.ts";
import { TerrainWriter } from "../../world/terrain/store/writer.ts";
import type { SurfaceName } from "../../world/terrain/surfaces.ts";
import type { CodeMap } from "./code-map.ts";
import type { Elevation, Progress } from "./elevation.ts";
import { resampled } from "./resampling.ts";
import { scaleOf, type UnitOptions } from "./units.ts";

const DEFAULTS = { heightStep: 0.001, surface: "grass" } as const;
/** Numbers that often mark a gap in a file that doesn't say so. */
const USUAL_MARKS = [-9999, -32767, -32768, -99999];

export interface ImportOptions extends UnitOptions {
  heightStep?: number;
  /** The side of the file's cells, m, if the source's are not to be kept. */
  cellSize?: number;
  /** What code 0 of each table stands for. */
  surface?: SurfaceName;
  roughness?: string;
  tractionMap?: CodeMap;
  bumpinessMap?: CodeMap;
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
  tractionTable: string[];
  bumpinessTable: string[];
}

function headerFor(
  { name, grid, units, defaults, road, isImported }: Elevation,
  options: ImportOptions,
): TerrainHeader {
  if (isImported) throw new InputError(`${name}: this is a terrain file already. Import its source.`);
  const { data } = headerSchema.safeParse({
    grid,
    ...scaleOf(name, grid, units, options),
    heightStep: options.heightStep ?? (defaults ?? DEFAULTS).heightStep,
    surfaces: [options.surface ?? (defaults ?? DEFAULTS).surface, ...(options.tractionMap?.names ?? [])],
    roughness: [options.roughness ?? "smooth", ...(options.bumpinessMap?.names ?? [])],
    road,
  });
  if (!data) throw new InputError(`${name}: its cells have no size or place on the ground. Mend its georeferencing.`);
  return data;
}

/** The source on the file's grid, and the file's header. */
function planned(source: Elevation, options: ImportOptions): [Elevation, TerrainHeader] {
  const header = headerFor(source, options);
  const { cellSize } = options;
  if (!cellSize || source.takesCellSize) return [source, header];
  const elevation = resampled(source, cellSize / header.cellEast, cellSize / header.cellNorth);
  return [elevation, { ...header, grid: elevation.grid, cellEast: cellSize, cellNorth: cellSize }];
}

export async function importElevation(
  original: Elevation,
  options: ImportOptions,
  write: (bytes: Uint8Array) => void,
  progress?: Progress,
): Promise<ImportSummary> {
  const [elevation, header] = planned(original, options);
  const { name, grid } = elevation;
  const { tractionMap, bumpinessMap } = options;
  const places = elevation.places();
  const { cellEast, cellNorth, heightStep, source } = header;
  let bytes = 0;
  const writer = new TerrainWriter(header, places, (part) => {
    bytes += part.length;
    write(part);
  });
  const unmapped = new Uint8Array(CHUNK_SAMPLES);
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
    const traction = (await tractionMap?.codesFor(grid, place)) ?? unmapped;
    const bumpiness = (await bumpinessMap?.codesFor(grid, place)) ?? unmapped;
    writer.add(place, { heights, traction, bumpiness });
    await progress?.((done + 1) / places.length);
  }
  await elevation.finish?.();
  if (lowest > highest) throw new InputError(`${name}: no cell has a height. Check the file's nodata value.`);
  tractionMap?.requireUsed();
  bumpinessMap?.requireUsed();
  const mark = USUAL_MARKS.find((value) => value * source.heightUnit === lowest);
  if (mark) options.warn(`${name}: the lowest height is ${mark}. If it marks gaps, declare it as the nodata value.`);
  writer.finish();
  const { columns, rows } = grid;
  const { chunks } = writer;
  const sizes = {
    columns,
    rows,
    cellEast,
    cellNorth,
    heightStep,
    lowest,
    highest,
    levels: levelCount(grid),
    chunks,
    bytes,
  };
  return { ...sizes, tractionTable: header.surfaces, bumpinessTable: header.roughness };
}
