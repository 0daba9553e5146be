/** Measures how far the body or a tyre has gone over painted lines. */
import { distanceToSegment, insidePolygon, type Point } from "../../math/plane.ts";
import type { Corridor } from "../../world/course/items.ts";
import type { Shape } from "./footprint.ts";

/** An amount by which something is wrong, and where, in the item's frame. */
export interface Reach {
  amount: number;
  x: number;
  y: number;
}

/** Off an open end, a line's last point and the opening are equally near. This gives it to the opening, m. */
const TIE = 1e-9;

export function distanceToOutline(shape: Shape, x: number, y: number): number {
  let least = Infinity;
  let from = shape[shape.length - 1];
  for (const to of shape) {
    least = Math.min(least, distanceToSegment(from, to, x, y));
    from = to;
  }
  return least;
}

/** Some of the lines round a corridor. Its entry and its exit are open. */
export class Boundary {
  private readonly outline: Point[];
  /** For each point of the outline, whether the side that starts there counts. */
  private readonly counts: boolean[];
  /** The points where a counted line ends or juts into the corridor. Only those can enter a convex shape first. */
  private readonly corners: Point[];

  /** `counts` chooses among the lines, by their ends. */
  constructor({ leftEdge, rightEdge }: Corridor, counts: (from: Point, to: Point) => boolean = () => true) {
    const outline = [...rightEdge, ...leftEdge.toReversed()];
    const openings = [rightEdge.length - 1, outline.length - 1];
    this.outline = outline;
    this.counts = outline.map((from, i) => !openings.includes(i) && counts(from, outline[i + 1]));
    this.corners = outline.filter(([x, y], i) => {
      const before = (i + outline.length - 1) % outline.length;
      const [fromX, fromY] = outline[before];
      const [toX, toY] = outline[(i + 1) % outline.length];
      const turnsRight = (x - fromX) * (toY - y) < (y - fromY) * (toX - x);
      return this.counts[before] !== this.counts[i] || (this.counts[i] && turnsRight);
    });
  }

  /** The deepest that any of the shapes lies past a line's inner edge. The amount is 0 when they are clear. */
  overlap(shapes: readonly Shape[]): Reach {
    const deepest = { amount: 0, x: 0, y: 0 };
    const consider = (amount: number, point: Point): void => {
      if (amount > deepest.amount) Object.assign(deepest, { amount, x: point[0], y: point[1] });
    };
    for (const shape of shapes) {
      for (const point of shape) consider(this.depthOf(point[0], point[1]), point);
      for (const corner of this.corners) {
        if (insidePolygon(shape, corner[0], corner[1])) consider(distanceToOutline(shape, ...corner), corner);
      }
    }
    return deepest;
  }

  /** How far a point is outside, if the nearest side is one that counts. */
  private depthOf(x: number, y: number): number {
    const { outline } = this;
    if (insidePolygon(outline, x, y)) return 0;
    let toCounted = Infinity;
    let toOther = Infinity;
    for (let i = 0; i < outline.length; i++) {
      const distance = distanceToSegment(outline[i], outline[(i + 1) % outline.length], x, y);
      if (this.counts[i]) toCounted = Math.min(toCounted, distance);
      else toOther = Math.min(toOther, distance);
    }
    return toCounted < toOther - TIE ? toCounted : 0;
  }
}
