/** Lines on the plan, made of straights and arcs. */
import { distanceToSegment, fromLocal, toLocal, type Placement, type Point } from "../../math/plane.ts";
import { atan2, cos, hypot, sin } from "../../math/portable.ts";

/** A length of line that turns through an angle to the left; 0 is a straight. */
export interface Stretch {
  length: number;
  turn: number;
}

/** Short enough that a chord lies within 4 mm of an arc of the S-curve, m. */
const STEP = 0.35;

/** Lengths and angles under this are rounding errors. */
const NEGLIGIBLE = 1e-6;

export const straight = (length: number): Stretch => ({ length, turn: 0 });
export const bend = (radius: number, turn: number): Stretch => ({ length: radius * Math.abs(turn), turn });

/** A placement given in a frame, as seen from outside that frame. */
export function placeIn(frame: Placement, local: Placement): Placement {
  const [x, y] = fromLocal(frame, [local.x, local.y]);
  return { x, y, heading: frame.heading + local.heading };
}

export function advance(from: Placement, { length, turn }: Stretch): Placement {
  if (turn === 0) return placeIn(from, { x: length, y: 0, heading: 0 });
  const radius = length / turn;
  return placeIn(from, { x: radius * sin(turn), y: radius * (1 - cos(turn)), heading: turn });
}

/** Closely spaced placements along some stretches, from `start` to their end. */
export function trace(start: Placement, stretches: readonly Stretch[]): Placement[] {
  const path = [start];
  for (const { length, turn } of stretches.filter((stretch) => stretch.length > NEGLIGIBLE)) {
    const from = path[path.length - 1];
    const steps = Math.ceil(length / STEP);
    for (let step = 1; step <= steps; step++) {
      path.push(advance(from, { length: (length * step) / steps, turn: (turn * step) / steps }));
    }
  }
  return path;
}

/** The angle, 0 to 2π, that has the same direction. */
function onward(angle: number): number {
  const full = 2 * Math.PI;
  return Math.max(0, angle - full * Math.floor((angle + NEGLIGIBLE) / full));
}

/**
 * The shortest bend, straight and bend between two placements (Dubins). The straight is a tangent to the two turning
 * circles. With their centres d apart, and one a distance e further from the tangent than the other, its length is
 * √(d² − e²), and it lies at atan(e / length) to the line of centres.
 */
export function join(from: Placement, to: Placement, radius: number): Stretch[] {
  const turn = to.heading - from.heading;
  const ways = [1, -1].flatMap((first) =>
    [1, -1].flatMap((last): Stretch[][] => {
      const [ahead, lastLeft] = toLocal(from, fromLocal(to, [0, last * radius]));
      const left = lastLeft - first * radius;
      const across = (first - last) * radius;
      const squared = ahead * ahead + left * left - across * across;
      if (squared < -NEGLIGIBLE) return [];
      const length = Math.sqrt(Math.max(0, squared));
      const coincide = hypot(ahead, left) < NEGLIGIBLE;
      const tangent = coincide ? 0 : atan2(left, ahead) + atan2(across, length);
      const into = bend(radius, first * onward(first * tangent));
      const outOf = bend(radius, last * onward(last * (turn - tangent)));
      return [[into, straight(length), outOf]];
    }),
  );
  return ways.reduce((best, way) => (lengthOf(way) < lengthOf(best) ? way : best));
}

export function lengthOf(stretches: readonly Stretch[]): number {
  return stretches.reduce((sum, stretch) => sum + stretch.length, 0);
}

export function distanceBetween(a: Point, b: Point): number {
  return hypot(b[0] - a[0], b[1] - a[1]);
}

function leftNormal(from: Point, to: Point): Point {
  const length = distanceBetween(from, to);
  return [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
}

/** The parallel line at a distance to the left. A mitred corner moves by (a + b) / (1 + a·b) of its two normals. */
export function parallel(line: readonly Point[], left: number): Point[] {
  return line.map((point, i) => {
    const a = i > 0 ? leftNormal(line[i - 1], point) : leftNormal(point, line[1]);
    const b = i + 1 < line.length ? leftNormal(point, line[i + 1]) : a;
    const reach = left / (1 + a[0] * b[0] + a[1] * b[1]);
    return [point[0] + (a[0] + b[0]) * reach, point[1] + (a[1] + b[1]) * reach];
  });
}

/** The same line, less the points that lie within `tolerance` of the chord that would replace them. */
export function thinned(line: readonly Point[], tolerance = NEGLIGIBLE): Point[] {
  const kept = [line[0]];
  for (let i = 1; i + 1 < line.length; i++) {
    if (distanceToSegment(kept[kept.length - 1], line[i + 1], ...line[i]) > tolerance) kept.push(line[i]);
  }
  return [...kept, line[line.length - 1]];
}
