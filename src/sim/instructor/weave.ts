/**
 * The smoothest line along a straight road that takes given points of the vehicle over given points of the ground.
 *
 * The rear axle follows y(x), so a point `ahead` of it passes at y + ahead·y′ when the angles are small. That is linear
 * in y, so the line that minimises Σ miss² + smoothing·∫(y″² + y‴²) comes from one symmetric solve.
 */
import { factorise, solve } from "../../math/cholesky.ts";
import type { Point } from "../../math/plane.ts";
import { clamp } from "../../math/scalar.ts";

/** The point of the vehicle's centre line that is `ahead` of the rear axle should pass over (x, y). */
export interface Wish {
  ahead: number;
  x: number;
  y: number;
}

const SPACING = 0.5;
const MOST_POINTS = 400;

/** The line leaves and rejoins y = 0 with this weight against a wish's 1. */
const END_WEIGHT = 1000;

/** Smoothing starts here, and doubles until the vehicle can steer the line. */
const LEAST_SMOOTHING = 0.05;
const MOST_SMOOTHING = 1000;

function fit(from: number, spacing: number, count: number, wishes: readonly Wish[], smoothing: number): Float64Array {
  const matrix = new Float64Array(count * count);
  const line = new Float64Array(count);
  /** Adds weight·(Σ factorᵢ·y[first + i] − target)² to what is minimised. */
  const demand = (first: number, factors: number[], target: number, weight: number): void => {
    factors.forEach((row, i) => {
      line[first + i] += weight * row * target;
      factors.forEach((column, j) => (matrix[(first + i) * count + first + j] += weight * row * column));
    });
  };
  const bending = smoothing / (spacing * spacing * spacing);
  for (let i = 0; i + 2 < count; i++) demand(i, [1, -2, 1], 0, bending);
  for (let i = 0; i + 3 < count; i++) demand(i, [-1, 3, -3, 1], 0, bending / (spacing * spacing));
  for (const end of [0, 1, count - 2, count - 1]) demand(end, [1], 0, END_WEIGHT);
  for (const { ahead, x, y } of wishes) {
    const place = clamp((x - ahead - from) / spacing, 1, count - 2);
    const middle = Math.round(place);
    const u = place - middle;
    const lever = ahead / spacing;
    // The value and the slope of the parabola through the three nearest points.
    const factors = [
      (u * (u - 1)) / 2 + lever * (u - 0.5),
      1 - u * u - 2 * lever * u,
      (u * (u + 1)) / 2 + lever * (u + 0.5),
    ];
    demand(middle - 1, factors, y, 1);
  }
  factorise(matrix, count);
  solve(matrix, count, line);
  return line;
}

/** A line from (from, 0) to (to, 0) whose curvature stays under `mostCurvature`. */
export function weave(from: number, to: number, wishes: readonly Wish[], mostCurvature: number): Point[] {
  const count = clamp(Math.ceil((to - from) / SPACING) + 1, 5, MOST_POINTS);
  const spacing = (to - from) / (count - 1);
  for (let smoothing = LEAST_SMOOTHING; ; smoothing *= 2) {
    const line = fit(from, spacing, count, wishes, smoothing);
    const bends = line.slice(2).map((y, i) => Math.abs(y - 2 * line[i + 1] + line[i]) / (spacing * spacing));
    if (Math.max(...bends) <= mostCurvature || smoothing > MOST_SMOOTHING) {
      return Array.from(line, (y, i): Point => [from + i * spacing, y]);
    }
  }
}

/** Wishes that hold a point of the vehicle on one y from one x to another. */
export function holding(ahead: number, from: number, to: number, y: number): Wish[] {
  const steps = Math.max(1, Math.ceil((to - from) / SPACING));
  return Array.from({ length: steps + 1 }, (_, i) => ({ ahead, x: from + ((to - from) * i) / steps, y }));
}
