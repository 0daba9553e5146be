/** Rectangles of a terrain file's samples, which may cross chunks and reach beyond the grid. */
import { BlockCache } from "./block-cache.ts";
import type { StoredChunk } from "./chunk-coding.ts";
import { CHUNK_CELLS, CHUNK_SIDE, chunkKey, placeOfKey } from "./grid.ts";
import type { TerrainFile } from "./reader.ts";

/** In samples of one level, from the grid's south-west sample. */
export interface Frame {
  level: number;
  west: number;
  south: number;
  columns: number;
  rows: number;
}

/** Samples run east, then north. Heights are NaN where there is no data. */
export type Window = Frame & StoredChunk;

/** 8 MB: enough for a chunk's neighbours, and for a few chunks of each level above it. */
const CACHED_CHUNKS = 48;

/** The chunks along one axis that a run of samples needs, each with the first and last sample that it gives. */
function spans(first: number, count: number, stride: number, samples: number): number[][] {
  const from = Math.max(first, 0);
  const to = Math.min(first + count - 1, Math.floor((samples - 1) / stride));
  const found: number[][] = [];
  for (let next = from; next <= to;) {
    // A sample on an edge is in two chunks. It is taken from the first, unless the run goes on into the second.
    const isLast = next === to && next > 0;
    const chunk = isLast ? Math.ceil((next * stride) / CHUNK_CELLS) - 1 : Math.floor((next * stride) / CHUNK_CELLS);
    const last = Math.min(to, Math.floor(((chunk + 1) * CHUNK_CELLS) / stride));
    found.push([chunk, next, last]);
    next = last + 1;
  }
  return found;
}

/** Levels go on above the file's last, by taking fewer and fewer of its samples. */
export function windowReader(file: TerrainFile): (frame: Frame) => Promise<Window> {
  const { grid } = file.header;
  const chunks = new BlockCache(CACHED_CHUNKS, (key) => file.chunk(...placeOfKey(key)));
  return async (frame) => {
    const { west, south, columns, rows } = frame;
    const level = Math.min(frame.level, file.levels - 1);
    const stride = 1 << (frame.level - level);
    const samplesOf = (finest: number): number => ((finest - 1) >> level) + 1;
    const heights = new Float64Array(columns * rows).fill(NaN);
    const traction = new Uint8Array(heights.length);
    const bumpiness = new Uint8Array(heights.length);

    async function copy([column, left, right]: number[], [row, bottom, top]: number[]): Promise<void> {
      if (!file.has(level, { column, row })) return;
      const chunk = await chunks.get(chunkKey(level, { column, row }));
      for (let j = bottom; j <= top; j++) {
        let from = (j * stride - row * CHUNK_CELLS) * CHUNK_SIDE + left * stride - column * CHUNK_CELLS;
        let to = (j - south) * columns + left - west;
        for (let i = left; i <= right; i++, from += stride, to++) {
          heights[to] = chunk.heights[from];
          traction[to] = chunk.traction[from];
          bumpiness[to] = chunk.bumpiness[from];
        }
      }
    }

    const eastward = spans(west, columns, stride, samplesOf(grid.columns));
    const northward = spans(south, rows, stride, samplesOf(grid.rows));
    await Promise.all(northward.flatMap((up) => eastward.map((along) => copy(along, up))));
    return { ...frame, heights, traction, bumpiness };
  };
}
