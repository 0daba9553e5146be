/** The undisturbed ground around a contact patch. Asking about every cell would be slow, so it is asked every 5 cm. */
import type { Bounds } from "../../math/plane.ts";
import { DETAIL, type Ground } from "../../world/terrain/ground.ts";
import { GroundPoints } from "../../world/terrain/points.ts";
import type { ContactNodes } from "../../world/terrain/soil/pressing.ts";

const SPACING = 0.05;

/** Its points are fixed in the world, so a cell has the same height in every tick. */
export class Lattice {
  points = new GroundPoints(0);
  count = 0;
  /** Cells from one point to the next. */
  private stride = 1;
  private firstColumn = 0;
  private firstRow = 0;
  private columns = 0;

  cover(ground: Ground, cell: number, { west, south, east, north }: Bounds): void {
    this.stride = Math.max(1, Math.round(SPACING / cell));
    const spacing = this.stride * cell;
    this.firstColumn = Math.floor(west / spacing) - 1;
    this.firstRow = Math.floor(south / spacing) - 1;
    this.columns = Math.floor(east / spacing) + 2 - this.firstColumn;
    this.count = this.columns * (Math.floor(north / spacing) + 2 - this.firstRow);
    if (this.points.x.length < this.count) this.points = new GroundPoints(2 * this.count);
    for (let i = 0; i < this.count; i++) {
      this.points.x[i] = (this.firstColumn + (i % this.columns)) * spacing;
      this.points.y[i] = (this.firstRow + Math.floor(i / this.columns)) * spacing;
    }
    ground.geometry(this.points, this.count, DETAIL.undisturbed);
  }

  /** Gives a node its cell, with that cell's surface and soil depth, and returns the cell's height. */
  place(nodes: ContactNodes, node: number, column: number, row: number): number {
    const east = column / this.stride - this.firstColumn;
    const north = row / this.stride - this.firstRow;
    const u = east - (east | 0);
    const v = north - (north | 0);
    const southWest = (north | 0) * this.columns + (east | 0);
    nodes.column[node] = column;
    nodes.row[node] = row;
    nodes.surface[node] = this.points.surface[southWest + (v < 0.5 ? 0 : this.columns) + (u < 0.5 ? 0 : 1)];
    nodes.soilDepth[node] = this.blend(this.points.soilDepth, southWest, u, v);
    return this.blend(this.points.height, southWest, u, v);
  }

  private blend(values: Float64Array, southWest: number, u: number, v: number): number {
    const northWest = southWest + this.columns;
    const south = values[southWest] + u * (values[southWest + 1] - values[southWest]);
    const north = values[northWest] + u * (values[northWest + 1] - values[northWest]);
    return south + v * (north - south);
  }
}
