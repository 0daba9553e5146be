/** A terrain file's chunks as the ground takes them: square, in local metres, with the ground's own surface codes. */
import { InputError, suggest } from "../../parameters/input-error.ts";
import type { Chunk } from "../chunks.ts";
import { SURFACE_NAMES, surfaceCode, type SurfaceName } from "../surfaces.ts";
import { emptyChunk, type StoredChunk } from "./chunk-coding.ts";
import { CHUNK_CELLS, CHUNK_SIDE, heightInChunk, type ChunkPlace } from "./grid.ts";
import type { TerrainFile } from "./reader.ts";

/** What a `ChunkSource` hands out once `load` has answered. Heights are NaN where there is no data. */
export interface GroundChunks {
  /** Side of a chunk, m. */
  size: number;
  load(column: number, row: number): Promise<Chunk>;
}

/** Sides that differ by less than this share are equal: 0.1 mm in 100 km. */
const SQUARE = 1e-9;

/** The stored chunk that holds a position along one axis, and the position in it. An edge goes with the chunk before. */
function split(cells: number): [chunk: number, within: number] {
  const chunk = cells === 0 ? 0 : Math.ceil(cells / CHUNK_CELLS) - 1;
  return [chunk, cells - chunk * CHUNK_CELLS];
}

/** Resamples oblong cells to squares of `side` metres: heights bilinearly, and codes from the nearest sample. */
async function squared(file: TerrainFile, level: number, place: ChunkPlace, side: number): Promise<StoredChunk> {
  const { cellEast, cellNorth } = file.header;
  const loaded = new Map<string, StoredChunk>();
  const chunk = emptyChunk();
  for (let j = 0; j < CHUNK_SIDE; j++) {
    const [row, north] = split((place.row * CHUNK_CELLS + j) * (side / cellNorth));
    for (let i = 0; i < CHUNK_SIDE; i++) {
      const [column, east] = split((place.column * CHUNK_CELLS + i) * (side / cellEast));
      const key = `${column} ${row}`;
      const stored = loaded.get(key) ?? (await file.chunk(level, { column, row }));
      loaded.set(key, stored);
      const nearest = Math.round(north) * CHUNK_SIDE + Math.round(east);
      chunk.heights[j * CHUNK_SIDE + i] = heightInChunk(stored.heights, east, north);
      chunk.traction[j * CHUNK_SIDE + i] = stored.traction[nearest];
      chunk.bumpiness[j * CHUNK_SIDE + i] = stored.bumpiness[nearest];
    }
  }
  return chunk;
}

/** `surfaces` stands in for the file's own table, so that one terrain can be dry in one trial and icy in the next. */
export function groundChunks(file: TerrainFile, level = 0, surfaces = file.header.surfaces): GroundChunks {
  const { cellEast, cellNorth } = file.header;
  const side = Math.min(cellEast, cellNorth);
  const isSquare = Math.abs(cellEast - cellNorth) <= SQUARE * side;
  const codes = surfaces.map((name) => {
    const code = surfaceCode(name as SurfaceName);
    if (code >= 0) return code;
    throw new InputError(`${file.name}: no surface is called "${name.slice(0, 60)}". ${suggest(name, SURFACE_NAMES)}`);
  });
  const toGroundCode = (traction: number): number => {
    if (traction < codes.length) return codes[traction];
    throw new InputError(`${file.name}: the table of surfaces has none for traction code ${traction}.`);
  };
  return {
    size: side * CHUNK_CELLS * (1 << level),
    async load(column, row) {
      const place = { column, row };
      const { heights, traction } = await (isSquare ? file.chunk(level, place) : squared(file, level, place, side));
      return {
        cells: CHUNK_CELLS,
        heights,
        surfaces: traction.map(toGroundCode),
        roughness: new Uint8Array(heights.length),
      };
    },
  };
}
