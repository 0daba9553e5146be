/** Opens any source of heights, which is known by its first bytes, and samples it. */
import { InputError } from "../../world/parameters/input-error.ts";
import { beginsWith, type ByteSource } from "../../world/terrain/store/byte-source.ts";
import { chunksAlong, chunksByQuarters, type ChunkPlace } from "../../world/terrain/store/grid.ts";
import { SIGNATURE } from "../../world/terrain/store/layout.ts";
import { openTerrainFile } from "../../world/terrain/store/reader.ts";
import { sampleGrid, type Points } from "../../world/terrain/store/sampling.ts";
import { isAsciiGrid, openAsciiGrid } from "./ascii-grid.ts";
import { isCrg } from "./crg-header.ts";
import { openCrg } from "./crg.ts";
import type { Elevation, Progress, SourceOptions } from "./elevation.ts";
import { openGeoTiff, TIFF_SIGNATURES } from "./geotiff.ts";
import { openPng, PNG_SIGNATURE } from "./png.ts";
import { METRES } from "./units.ts";

const START_BYTES = 0x10000;
/** Gzip and zip. */
const ARCHIVE_SIGNATURES = [
  [0x1f, 0x8b],
  [0x50, 0x4b, 3, 4],
];

/** A terrain file, in the coordinates and the height unit of its source. */
async function openImported(source: ByteSource): Promise<Elevation> {
  const file = await openTerrainFile(source);
  const { grid, source: original } = file.header;
  return {
    name: source.name,
    grid,
    units: { plan: original.unit === "deg" ? "deg" : METRES[original.unit] },
    isImported: true,
    places: () => chunksByQuarters(grid),
    heights: async (place) => (await file.chunk(0, place)).heights.map((height) => height / original.heightUnit),
  };
}

export async function openElevation(source: ByteSource, options: SourceOptions): Promise<Elevation> {
  const { name } = source;
  if (source.size === 0) throw new InputError(`${name}: the file is empty.`);
  const start = await source.read(0, START_BYTES);
  if (beginsWith(start, PNG_SIGNATURE)) return openPng(source, options);
  if (options.heightScale !== undefined || options.heightOffset !== undefined) {
    options.warn(`${name}: --height-scale and --height-offset are for a PNG, and are ignored.`);
  }
  if (TIFF_SIGNATURES.some((signature) => beginsWith(start, signature))) return openGeoTiff(source, options);
  const text = new TextDecoder().decode(start);
  const open = beginsWith(start, SIGNATURE) ? openImported : isAsciiGrid(text) ? openAsciiGrid : undefined;
  if (open) return open(source, options);
  if (isCrg(text)) return openCrg(source, options);
  if (ARCHIVE_SIGNATURES.some((signature) => beginsWith(start, signature))) {
    throw new InputError(`${name}: this is an archive. Unpack it first.`);
  }
  if (isAsciiGrid(text.replace(/[\0\uFFFD]/g, "")))
    throw new InputError(`${name}: this is not UTF-8 text. Save it as UTF-8.`);
  throw new InputError(`${name}: this is not a GeoTIFF, an ESRI ASCII grid, a PNG, an OpenCRG road or a terrain file.`);
}

/** Heights in the source's own unit, NaN where it has none. A source is good for one call. */
export async function sampleElevation(
  elevation: Elevation,
  points: Points,
  progress?: Progress,
): Promise<Float64Array> {
  if (elevation.exactHeights) return elevation.exactHeights(points);
  const { grid } = elevation;
  const chunkRows = chunksAlong(grid.rows);
  let reached = chunkRows;
  // A file that is read forward takes as long over the rows that no point needs.
  async function advanceTo(row: number): Promise<void> {
    while (reached > row) {
      await progress?.(1 - reached / chunkRows);
      reached--;
      if (elevation.finish) await elevation.heights({ column: 0, row: reached });
    }
  }
  async function heightsOf(place: ChunkPlace): Promise<Float64Array> {
    await advanceTo(place.row);
    return elevation.heights(place);
  }
  const heights = await sampleGrid(grid, heightsOf, points);
  await advanceTo(0);
  await elevation.finish?.();
  return heights;
}
