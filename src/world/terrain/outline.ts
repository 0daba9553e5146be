/** A feature's edge on the plan, as far as it matters within one tile. */
import { distanceToSegment, insidePolygon, type Bounds, type Point } from "../../math/plane.ts";
import { hypot } from "../../math/portable.ts";
import { clamp } from "../../math/scalar.ts";
import { footprintOf, type Feature } from "./features.ts";
import type { Relief } from "./relief.ts";

/** Distances from an edge are exact up to this, m. */
export const EDGE_REACH = 1.5;

/** A polygon, or else all that lies within `radius` of a line. */
export class Outline {
  private readonly polygon: readonly Point[] | undefined;
  private readonly holdsMiddle: boolean;
  private readonly radius: number;
  private readonly segments: [Point, Point][] = [];

  constructor(feature: Feature, tile: Bounds) {
    let line: Point[];
    if (feature.type === "track") [line, this.radius] = [feature.points, feature.width / 2];
    else if (feature.type === "disc") [line, this.radius] = [Array(2).fill([feature.x, feature.y]), feature.radius];
    else {
      this.polygon = footprintOf(feature);
      [line, this.radius] = [[...this.polygon, this.polygon[0]], 0];
    }
    const middle: Point = [(tile.west + tile.east) / 2, (tile.south + tile.north) / 2];
    this.holdsMiddle = !!this.polygon && insidePolygon(this.polygon, ...middle);
    const reach = hypot(tile.east - middle[0], tile.north - middle[1]) + this.radius + EDGE_REACH;
    for (let i = 1; i < line.length; i++) {
      if (distanceToSegment(line[i - 1], line[i], ...middle) <= reach) this.segments.push([line[i - 1], line[i]]);
    }
  }

  /** Whether it can matter anywhere in its tile. */
  get reachesTile(): boolean {
    return this.segments.length > 0 || this.holdsMiddle;
  }

  holds(x: number, y: number, scratch: Relief): boolean {
    if (!this.polygon) return this.inset(x, y, scratch).height >= 0;
    return this.segments.length === 0 ? this.holdsMiddle : insidePolygon(this.polygon, x, y);
  }

  /** Sets `out` to how far the point lies inside the edge, which is negative outside, with that distance's slopes. */
  inset(x: number, y: number, out: Relief): Relief {
    let awayX = this.radius + 2 * EDGE_REACH;
    let awayY = 0;
    for (let i = 0; i < this.segments.length; i++) {
      const from = this.segments[i][0];
      const to = this.segments[i][1];
      const runX = to[0] - from[0];
      const runY = to[1] - from[1];
      const along = clamp(((x - from[0]) * runX + (y - from[1]) * runY) / (runX * runX + runY * runY || 1), 0, 1);
      const offsetX = x - from[0] - along * runX;
      const offsetY = y - from[1] - along * runY;
      if (offsetX * offsetX + offsetY * offsetY >= awayX * awayX + awayY * awayY) continue;
      awayX = offsetX;
      awayY = offsetY;
    }
    const distance = hypot(awayX, awayY);
    const sense = this.polygon && this.holds(x, y, out) ? 1 : -1;
    const rate = distance > 0 ? sense / distance : 0;
    return out.set(this.radius + sense * distance, rate * awayX, rate * awayY);
  }
}
