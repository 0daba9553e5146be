/** A source of heights on a grid with other cells, bilinear between its own. */
import { blend, CHUNK_CELLS, CHUNK_SIDE, chunksAlong, type Grid } from "../../world/terrain/store/grid.ts";
import { checkSize, type Elevation } from "./elevation.ts";
import { rowBand } from "./row-band.ts";

/** A side that is this near to a whole number of cells has that many. */
const ROUNDING = 1e-6;

/** The ratios are the new cell's sides over the old. The south-west sample stays where it is. */
export function resampled(source: Elevation, ratioX: number, ratioY: number): Elevation {
  const old = source.grid;
  const columns = Math.floor((old.columns - 1) / ratioX + ROUNDING) + 1;
  const rows = Math.floor((old.rows - 1) / ratioY + ROUNDING) + 1;
  checkSize(`${source.name}, at that cell size`, columns, rows);
  const grid: Grid = { ...old, columns, rows, stepX: old.stepX * ratioX, stepY: old.stepY * ratioY };
  let line = rows;
  let band: Float64Array[] = [];
  let bandRow = -1;

  /** The chunk that a place along one axis lies in, and its cell and share there. */
  function split(place: number, samples: number): [chunk: number, cell: number, share: number] {
    const within = Math.min(place, samples - 1);
    const chunk = Math.min(Math.floor(within / CHUNK_CELLS), chunksAlong(samples) - 1);
    const cell = Math.min(Math.floor(within) - chunk * CHUNK_CELLS, CHUNK_CELLS - 1);
    return [chunk, cell, within - chunk * CHUNK_CELLS - cell];
  }
  const along = Array.from({ length: columns }, (_, i) => split(i * ratioX, old.columns));

  async function next(heights: Float64Array): Promise<void> {
    const [row, north, v] = split(--line * ratioY, old.rows);
    if (row !== bandRow) {
      band = [];
      bandRow = row;
      for (let column = 0; column < chunksAlong(old.columns); column++)
        band.push(await source.heights({ column, row }));
    }
    along.forEach(([column, east, u], i) => {
      const chunk = band[column];
      const south = north * CHUNK_SIDE + east;
      const above = south + CHUNK_SIDE;
      heights[i] = blend(blend(chunk[south], chunk[south + 1], u), blend(chunk[above], chunk[above + 1], u), v);
    });
  }

  return { ...source, grid, ...rowBand(grid, { next, end: async () => source.finish?.() }) };
}
