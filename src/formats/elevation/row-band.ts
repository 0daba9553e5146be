/** Chunks from a file that gives its rows once, from north to south. Only one chunk's height of rows is held. */
import { CHUNK_CELLS, CHUNK_SAMPLES, CHUNK_SIDE, chunksFromNorth, type Grid } from "../../world/terrain/store/grid.ts";
import type { Elevation } from "./elevation.ts";

export interface RowReader {
  /** Fills in the next row. */
  next(row: Float64Array): Promise<void>;
  /** Checks what follows the last row. */
  end(): Promise<void>;
}

export function rowBand(grid: Grid, reader: RowReader): Required<Pick<Elevation, "places" | "heights" | "finish">> {
  const band: Float64Array[] = [];
  let lowest = grid.rows;

  async function readDownTo(row: number): Promise<void> {
    while (lowest > row) {
      lowest--;
      await reader.next((band[lowest % CHUNK_SIDE] ??= new Float64Array(grid.columns)));
    }
  }

  return {
    places: () => chunksFromNorth(grid),
    async heights({ column, row }) {
      const west = column * CHUNK_CELLS;
      const south = row * CHUNK_CELLS;
      if (south > lowest) throw new Error("Rows that have been passed can't be read again.");
      await readDownTo(south);
      const heights = new Float64Array(CHUNK_SAMPLES).fill(NaN);
      for (let j = 0; j < Math.min(CHUNK_SIDE, grid.rows - south); j++) {
        heights.set(band[(south + j) % CHUNK_SIDE].subarray(west, west + CHUNK_SIDE), j * CHUNK_SIDE);
      }
      return heights;
    },
    async finish() {
      await readDownTo(0);
      await reader.end();
    },
  };
}
