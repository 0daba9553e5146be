/** What every source of heights offers, whatever its format. Coordinates and heights are the source's own. */
import { InputError } from "../../world/parameters/input-error.ts";
import type { ChunkPlace, Grid } from "../../world/terrain/store/grid.ts";
import type { Points } from "../../world/terrain/store/sampling.ts";
import type { SurfaceName } from "../../world/terrain/surfaces.ts";
import type { StatedUnits } from "./units.ts";

export interface Elevation {
  name: string;
  grid: Grid;
  units: StatedUnits;
  /** The chunks that may hold data, in the order that is cheapest to read. */
  places(): ChunkPlace[];
  /** A chunk's heights, NaN without data. Ask in the order of `places`, or from north to south. */
  heights(place: ChunkPlace): Promise<Float64Array>;
  /** Where the grid only approximates the source: its exact heights. */
  exactHeights?(points: Points): Promise<Float64Array>;
  /** Where a fault shows only to one who reads on: reads the rest. */
  finish?(): Promise<void>;
  /** If it is a road: points along its middle, in metres from the grid's south-west sample. */
  road?: [x: number, y: number][];
  /** Its cells are as large as `cellSize` says, if that was given. */
  takesCellSize?: boolean;
  /** It is a terrain file. */
  isImported?: boolean;
  /** Where the format suggests them. */
  defaults?: { heightStep: number; surface: SurfaceName };
}

/** Tells the share of the work that is done. */
export type Progress = (share: number) => unknown;

export interface SourceOptions {
  /** Of the pixels of an image that doesn't say, or of the grid that an OpenCRG road is resampled to. */
  cellSize?: number;
  /** It is a map of classes for the heights on this grid. It may have 8 bits, and covers the grid unless it is placed. */
  mapOf?: Grid;
  /** A PNG's height is offset + scale × value. */
  heightScale?: number;
  heightOffset?: number;
  /** The text of the file beside the source that has this ending in place of its own, if there is one. */
  sidecar(ending: string): { name: string; text: string } | undefined;
  warn(message: string): void;
}

export const MAX_SIDE = 100_000;
export const MAX_CELLS = 4e9;

/** Programs mark gaps with numbers near ±3.4e38, and don't always say so. */
const GAP_MARK = 1e30;

export function checkSize(name: string, columns: number, rows: number): void {
  if (![columns, rows].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new InputError(`${name}: a grid can't have ${columns} × ${rows} cells. Mend its header.`);
  }
  if (columns <= MAX_SIDE && rows <= MAX_SIDE && columns * rows <= MAX_CELLS) return;
  throw new InputError(
    `${name}: the grid has ${columns} × ${rows} cells. The limit is ${MAX_SIDE} a side and ${MAX_CELLS / 1e9} billion ` +
      "in all. Crop it or make it coarser.",
  );
}

export function heightOrGap(value: number, noData: number): number {
  return value === noData || Math.abs(value) > GAP_MARK ? NaN : value;
}
