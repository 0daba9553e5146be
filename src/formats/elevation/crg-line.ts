/** An OpenCRG road's reference line: a point at each cross-section, joined by straight segments. */
import { cos, hypot, sin } from "../../math/portable.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { corrupt } from "../../world/terrain/store/byte-source.ts";
import { DEFAULT_INCREMENT, type CrgHeader } from "./crg-header.ts";
import type { CrgRecords } from "./crg-records.ts";

export interface ReferenceLine {
  x: Float64Array;
  y: Float64Array;
  z: Float64Array;
  /** Rise for each metre to the left. */
  banking: Float64Array;
  /** A segment's length, m. */
  increment: number;
}

export interface RoadPoint {
  /** In segments from the start. Beyond the ends it runs on. */
  along: number;
  /** To the left, m. */
  v: number;
}

/** Leaps towards the right segment, before going on one at a time. */
const LEAPS = 4;
const MAX_STEPS = 10_000;

/**
 * Sums the steps, where step i leads to point i. If the end is stated, each point is drawn towards the sum taken back
 * from there, by its share of the way, as the standard's own library does.
 */
function integrate(count: number, start: number, end: number | undefined, step: (i: number) => number): Float64Array {
  const points = new Float64Array(count).fill(end ?? 0);
  for (let i = count - 1; i > 0; i--) points[i - 1] = points[i] - step(i);
  points[0] = start;
  for (let i = 1; i < count; i++) {
    points[i] = lerp(points[i - 1] + step(i), points[i], end === undefined ? 0 : i / (count - 1));
  }
  return points;
}

export function referenceLine(name: string, { parameters }: CrgHeader, { count, line }: CrgRecords): ReferenceLine {
  const stated = (key: string): number | undefined => parameters.get(`reference_line_${key}`);
  const channel = (word: string, key: string): ((i: number) => number) => {
    const values = line.get(word);
    const constant = stated(`start_${key}`) ?? 0;
    return (i) => (values && (i > 0 || !Number.isNaN(values[0])) ? values[i] : constant);
  };
  const increment = stated("increment") ?? DEFAULT_INCREMENT;
  const heading = channel("phi", "phi");
  const slope = channel("slope", "s");
  const banking = channel("banking", "b");
  const hasEnd = line.has("phi") && stated("end_x") !== undefined && stated("end_y") !== undefined;
  const coordinate = (axis: "x" | "y", share: (angle: number) => number): Float64Array => {
    const stored = line.get(axis);
    if (stored) return Float64Array.from(stored);
    const end = hasEnd ? stated(`end_${axis}`) : undefined;
    return integrate(count, stated(`start_${axis}`) ?? 0, end, (i) => increment * share(heading(i)));
  };
  const x = coordinate("x", cos);
  const y = coordinate("y", sin);
  const isSloped = line.has("slope") || slope(0) !== 0;
  const z = integrate(
    count,
    stated("start_z") ?? 0,
    isSloped ? stated("end_z") : undefined,
    (i) => increment * slope(i),
  );
  if (![x, y, z].every((values) => values.every(Number.isFinite))) throw corrupt(name, "its reference line has gaps");
  const first = hypot(x[1] - x[0], y[1] - y[0]);
  const spacing = line.has("x") ? first : increment;
  for (let i = 1; i < count; i++) {
    if (Math.abs(hypot(x[i] - x[i - 1], y[i] - y[i - 1]) - spacing) < spacing / 2) continue;
    throw corrupt(name, "its reference line does not lead to its stated end in even steps");
  }
  return { x, y, z, banking: Float64Array.from({ length: count }, (_, i) => banking(i)), increment: spacing };
}

/** The point `v` to the left of the line, square to its segment. */
export function pointBeside({ x, y }: ReferenceLine, along: number, v: number): [x: number, y: number] {
  const i = clamp(Math.floor(along), 0, x.length - 2);
  const dx = x[i + 1] - x[i];
  const dy = y[i + 1] - y[i];
  const left = v / hypot(dx, dy);
  return [x[i] + (along - i) * dx - left * dy, y[i] + (along - i) * dy + left * dx];
}

/**
 * A point's place on the road, searched from segment `seed`. Cross-section i is square to the chord from point i − 1
 * to point i + 1. Between two of them, the place is the share of the way from one to the other, parallel to the segment.
 */
export function locate(
  { x, y, increment }: ReferenceLine,
  px: number,
  py: number,
  seed: number,
): RoadPoint | undefined {
  const last = x.length - 2;
  let i = Math.min(seed, last);
  for (let step = 0; step < MAX_STEPS; step++) {
    const dx = x[i + 1] - x[i];
    const dy = y[i + 1] - y[i];
    const before = Math.max(i - 1, 0);
    const after = Math.min(i + 2, last + 1);
    const startX = x[i + 1] - x[before];
    const startY = y[i + 1] - y[before];
    const endX = x[after] - x[i];
    const endY = y[after] - y[i];
    const pastStart = (startX * (px - x[i]) + startY * (py - y[i])) / (startX * dx + startY * dy);
    const beforeEnd = (endX * (x[i + 1] - px) + endY * (y[i + 1] - py)) / (endX * dx + endY * dy);
    const direction = pastStart < 0 && i > 0 ? -1 : beforeEnd < 0 && i < last ? 1 : 0;
    if (direction !== 0) {
      const leap = step < LEAPS ? Math.ceil(direction < 0 ? -pastStart : -beforeEnd) : 1;
      i = clamp(i + direction * leap, 0, last);
      continue;
    }
    const v = (dx * (py - y[i]) - dy * (px - x[i])) / (hypot(dx, dy) || increment);
    if (pastStart < 0) return { along: pastStart, v };
    return { along: beforeEnd < 0 ? i + 1 - beforeEnd : i + pastStart / (pastStart + beforeEnd), v };
  }
  return undefined;
}

/** Gives the segments to search from for a point within `reach` metres of the line: one for each stretch near it. */
export function seedFinder({ x, y, increment }: ReferenceLine, reach: number): (x: number, y: number) => number[] {
  const stride = Math.max(1, Math.floor(reach / increment / 2));
  const side = reach + stride * increment;
  const keyOf = (px: number, py: number): number =>
    Math.floor((px - x[0]) / side) * 0x4000000 + Math.floor((py - y[0]) / side);
  const stretches = new Map<number, { first: number; last: number }[]>();
  for (let i = 0; i < x.length; i += stride) {
    for (let neighbour = 0; neighbour < 9; neighbour++) {
      const key = keyOf(x[i] + ((neighbour % 3) - 1) * side, y[i] + (Math.floor(neighbour / 3) - 1) * side);
      const near = stretches.get(key) ?? [];
      const open = near.at(-1);
      // A stretch is kept short, so that both arms of a hairpin get a seed.
      if (open && i - open.last <= stride && (i - open.first) * increment < 2 * side) open.last = i;
      else near.push({ first: i, last: i });
      stretches.set(key, near);
    }
  }
  const seeds = new Map([...stretches].map(([key, near]) => [key, near.map(({ first, last }) => (first + last) >> 1)]));
  return (px, py) => seeds.get(keyOf(px, py)) ?? [];
}
