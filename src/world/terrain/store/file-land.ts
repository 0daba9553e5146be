/** A terrain file as the ground takes it: endless, in square cells and local metres, with the scene's own codes. */
import { lerp } from "../../../math/scalar.ts";
import { InputError, suggest } from "../../parameters/input-error.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Chunk, Land } from "../chunks.ts";
import { roughnessFault, roughnessNames, SMOOTH } from "../roughness/kinds.ts";
import { SURFACE_NAMES, surfaceCode, type SurfaceName } from "../surfaces.ts";
import { gapFiller } from "./gap-filling.ts";
import { CHUNK_CELLS, CHUNK_SAMPLES, CHUNK_SIDE } from "./grid.ts";
import type { TerrainFile } from "./reader.ts";
import { windowReader } from "./windows.ts";

/**
 * Limits of the land's finest cell, m. A finer file is read from a coarser level, or the chunks under one vehicle would
 * number thousands. Coarser cells are halved, so that a mesh's triangles follow the bilinear skin that the wheels feel.
 */
const CELL = { least: 0.0075, most: 2 };
/** The coarsest level's chunks are at least this wide, m. */
const HORIZON = 32_000;
/** Sides that differ by less than this share are equal: 0.1 mm in 100 km. */
const SQUARE = 1e-9;

interface Tables {
  surfaces: number[];
  roughness: number[];
  /** The codes of a gap. */
  gap: { surface: number; roughness: number };
}

/** The scene's entries stand in for the file's, so that one terrain can be dry in one trial and icy in the next. */
function tablesOf({ name: file, header }: TerrainFile, { terrain, roughness: kinds }: Scene): Tables {
  const overlaid = (own: string[], given: readonly string[] = []): string[] => [...given, ...own.slice(given.length)];
  function toSurface(name: string): number {
    const code = surfaceCode(name as SurfaceName);
    if (code >= 0) return code;
    throw new InputError(`${file}: no surface is called "${name.slice(0, 60)}". ${suggest(name, SURFACE_NAMES)}`);
  }
  function toRoughness(name: string): number {
    const fault = roughnessFault(kinds, name);
    if (fault) throw new InputError(`${file}: ${fault}`);
    return roughnessNames(kinds).indexOf(name);
  }
  const surfaces = overlaid(header.surfaces, terrain.tractionTable).map(toSurface);
  const roughness = overlaid(header.roughness, terrain.bumpinessTable).map(toRoughness);
  const gap = header.road
    ? { surface: surfaceCode("grass"), roughness: SMOOTH }
    : { surface: surfaces[0], roughness: roughness[0] };
  return { surfaces, roughness, gap };
}

/** Where a chunk's samples lie among the file's, along one axis: after which, counted from `first`, and how far after. */
function placesAlong(
  chunk: number,
  ratio: number,
): { first: number; count: number; cells: number[]; shares: number[] } {
  const places = Array.from({ length: CHUNK_SIDE }, (_, i) => (chunk * CHUNK_CELLS + i) * ratio);
  const first = Math.floor(places[0]);
  return {
    first,
    count: Math.ceil(places[CHUNK_CELLS]) - first + 1,
    cells: places.map((place) => Math.floor(place) - first),
    shares: places.map((place) => place - Math.floor(place)),
  };
}

export function fileLand(file: TerrainFile, scene: Scene): Land {
  const { cellEast, cellNorth } = file.header;
  const tables = tablesOf(file, scene);
  const read = windowReader(file);
  const fill = gapFiller(file, read);
  const shorter = Math.min(cellEast, cellNorth);
  const shareOf = (side: number): number => (side - shorter <= SQUARE * shorter ? 1 : shorter / side);

  let cell = shorter;
  /** The file's level that has the cells of the land's level 0. Below zero, the file's are halved that often. */
  let finest = 0;
  for (; cell < CELL.least; cell *= 2) finest++;
  for (; cell > CELL.most; cell /= 2) finest--;
  let levels = 1;
  for (let size = cell * CHUNK_CELLS; size < HORIZON; size *= 2) levels++;

  function translated(table: number[], code: number, kind: string): number {
    if (code < table.length) return table[code];
    throw new InputError(`${file.name}: its tables have no entry for ${kind} code ${code}. Give terrain.${kind}Table.`);
  }

  /** Heights are bilinear between the file's samples, and codes are the nearest sample's. */
  async function load(landLevel: number, column: number, row: number): Promise<Chunk> {
    const level = Math.max(0, finest + landLevel);
    const parts = 1 << (level - finest - landLevel);
    const east = placesAlong(column, shareOf(cellEast) / parts);
    const north = placesAlong(row, shareOf(cellNorth) / parts);
    const window = await read({ level, west: east.first, south: north.first, columns: east.count, rows: north.count });
    const filled = await fill(window);
    const heights = new Float64Array(CHUNK_SAMPLES);
    const surfaces = new Uint8Array(CHUNK_SAMPLES);
    const roughness = new Uint8Array(CHUNK_SAMPLES);
    const gaps = window.heights.some(Number.isNaN) ? new Uint8Array(CHUNK_SAMPLES) : undefined;
    for (let j = 0, k = 0; j < CHUNK_SIDE; j++) {
      const v = north.shares[j];
      const south = north.cells[j] * east.count;
      const above = v > 0 ? south + east.count : south;
      for (let i = 0; i < CHUNK_SIDE; i++, k++) {
        const u = east.shares[i];
        const west = east.cells[i];
        const right = u > 0 ? west + 1 : west;
        const alongSouth = lerp(filled[south + west], filled[south + right], u);
        heights[k] = lerp(alongSouth, lerp(filled[above + west], filled[above + right], u), v);
        const nearest = (v < 0.5 ? south : above) + (u < 0.5 ? west : right);
        const isGap = Number.isNaN(window.heights[nearest]);
        if (isGap) gaps![k] = 1;
        surfaces[k] = isGap ? tables.gap.surface : translated(tables.surfaces, window.traction[nearest], "traction");
        roughness[k] = isGap
          ? tables.gap.roughness
          : translated(tables.roughness, window.bumpiness[nearest], "bumpiness");
      }
    }
    return { cells: CHUNK_CELLS, heights, surfaces, roughness, gaps };
  }

  return { size: cell * CHUNK_CELLS, levels, isPlane: false, load };
}
