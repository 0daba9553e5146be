/** Where an image lies: by its world file, or by the size of its pixels. */
import { InputError } from "../../world/parameters/input-error.ts";
import type { Grid } from "../../world/terrain/store/grid.ts";
import type { Elevation, SourceOptions } from "./elevation.ts";

/** Rim to rim. */
function stretchedOver(under: Grid, columns: number, rows: number): Grid {
  const stepX = (under.stepX * under.columns) / columns;
  const stepY = (under.stepY * under.rows) / rows;
  const west = under.west + (stepX - under.stepX) / 2;
  return { columns, rows, west, south: under.south + (stepY - under.stepY) / 2, stepX, stepY };
}

/** Six numbers: x per column, y per column, x per row, y per row, and the centre of the top left pixel. */
export function gridOfImage(
  name: string,
  columns: number,
  rows: number,
  endings: string[],
  options: SourceOptions,
): Pick<Elevation, "grid" | "takesCellSize"> {
  const { cellSize, mapOf } = options;
  const file = [...endings, ".wld"].map(options.sidecar).find((found) => found);
  if (!file) {
    if (mapOf) return { grid: stretchedOver(mapOf, columns, rows) };
    if (cellSize) {
      const grid = { columns, rows, west: cellSize / 2, south: cellSize / 2, stepX: cellSize, stepY: cellSize };
      return { grid, takesCellSize: true };
    }
    throw new InputError(
      `${name}: nothing says how large a pixel is. Add --cell-size, or put a world file (${endings[0]}) beside it.`,
    );
  }
  const numbers = (file.text.match(/\S+/g) ?? []).map((word) => Number(word.replace(",", ".")));
  if (numbers.length !== 6 || !numbers.every(Number.isFinite)) {
    throw new InputError(`${file.name}: a world file holds six numbers, one on each line.`);
  }
  const [stepX, skewY, skewX, down, west, north] = numbers;
  if (skewX !== 0 || skewY !== 0 || stepX <= 0 || down >= 0) {
    throw new InputError(`${file.name}: the image is turned or mirrored. Resample it with north up, as gdalwarp does.`);
  }
  return { grid: { columns, rows, west, south: north + (rows - 1) * down, stepX, stepY: -down } };
}
