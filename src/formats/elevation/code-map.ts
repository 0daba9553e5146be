/** Traction or bumpiness codes from a raster of classes, such as land cover, in the coordinates of the heights. */
import { deflateSync, inflateSync } from "fflate";
import { InputError } from "../../world/parameters/input-error.ts";
import { BlockCache } from "../../world/terrain/store/block-cache.ts";
import {
  CHUNK_CELLS,
  CHUNK_SAMPLES,
  CHUNK_SIDE,
  chunkKey,
  chunksAlong,
  type ChunkPlace,
  type Grid,
} from "../../world/terrain/store/grid.ts";
import type { Elevation, Progress } from "./elevation.ts";

/** The raster's values from `least` to `most`, and the surface or roughness that they stand for. */
export interface CodeClass {
  least: number;
  most: number;
  name: string;
}

export interface CodeMap {
  /** Of code 1 and those after it. Code 0 is for every place that the map says nothing of. */
  names: string[];
  /** The code of the map's cell that holds each sample of a chunk of `grid`. */
  codesFor(grid: Grid, place: ChunkPlace): Promise<Uint8Array>;
  /** Refuses a map that has given no sample a code. */
  requireUsed(): void;
}

const CACHED_CHUNKS = 256;
const LISTED_VALUES = 12;

/** A chunk's samples along one axis, in runs that fall in one chunk of the map, each with the map's sample there. */
function runsOf(
  origin: number,
  place: number,
  step: number,
  samples: number,
): Map<number, [own: number, map: number][]> {
  const runs = new Map<number, [number, number][]>();
  for (let i = 0; i < CHUNK_SIDE; i++) {
    const nearest = Math.round((origin + (place * CHUNK_CELLS + i)) * step);
    if (nearest < 0 || nearest >= samples) continue;
    const chunk = Math.min(Math.floor(nearest / CHUNK_CELLS), chunksAlong(samples) - 1);
    if (!runs.has(chunk)) runs.set(chunk, []);
    runs.get(chunk)!.push([i, nearest - chunk * CHUNK_CELLS]);
  }
  return runs;
}

/** Reads the raster through once, and keeps its codes packed, so that the heights may come in any order. */
export async function readCodeMap(raster: Elevation, classes: CodeClass[], progress?: Progress): Promise<CodeMap> {
  const packed = new Map<number, Uint8Array>();
  const others = new Set<number>();
  const places = raster.places();
  for (const [done, place] of places.entries()) {
    const values = await raster.heights(place);
    const codes = new Uint8Array(CHUNK_SAMPLES);
    for (let k = 0; k < CHUNK_SAMPLES; k++) {
      const value = values[k];
      const isAsBefore = value === values[k - 1];
      codes[k] = isAsBefore
        ? codes[k - 1]
        : 1 + classes.findIndex(({ least, most }) => value >= least && value <= most);
      if (codes[k] === 0 && others.size < LISTED_VALUES && !Number.isNaN(value)) others.add(value);
    }
    if (codes.some((code) => code > 0)) packed.set(chunkKey(0, place), deflateSync(codes, { level: 1 }));
    await progress?.((done + 1) / places.length);
  }
  await raster.finish?.();
  if (packed.size === 0) {
    throw new InputError(
      `${raster.name}: it has none of the values that were listed. It has ${[...others].join(", ")}.`,
    );
  }
  const chunks = new BlockCache(CACHED_CHUNKS, async (key) => inflateSync(packed.get(key)!));

  let isUsed = false;

  return {
    names: classes.map(({ name }) => name),
    async codesFor(grid, { column, row }) {
      const own = raster.grid;
      const west = (grid.west - own.west) / grid.stepX;
      const south = (grid.south - own.south) / grid.stepY;
      const eastward = runsOf(west, column, grid.stepX / own.stepX, own.columns);
      const northward = runsOf(south, row, grid.stepY / own.stepY, own.rows);
      const codes = new Uint8Array(CHUNK_SAMPLES);
      for (const [mapRow, lines] of northward) {
        for (const [mapColumn, samples] of eastward) {
          const key = chunkKey(0, { column: mapColumn, row: mapRow });
          if (!packed.has(key)) continue;
          const chunk = await chunks.get(key);
          for (const [j, north] of lines) {
            for (const [i, east] of samples) codes[j * CHUNK_SIDE + i] = chunk[north * CHUNK_SIDE + east];
          }
        }
      }
      isUsed ||= codes.some((code) => code > 0);
      return codes;
    },
    requireUsed() {
      if (isUsed) return;
      throw new InputError(
        `${raster.name}: none of its listed values lies on the heights. Its coordinates begin at x = ${raster.grid.west}, ` +
          `y = ${raster.grid.south}. Give both in one coordinate system.`,
      );
    },
  };
}
