/** From a path as it was travelled, with stops and reversals, to points at equal arc length. */
import { cos, hypot, sin } from "../../math/portable.ts";
import { lerp } from "../../math/scalar.ts";
import { atEvenSteps, samplesIn, type TravelledPath } from "../../world/profile/profile.ts";

/** A path without its standstills. */
export interface Route {
  length: number;
  distances: number[];
  x: number[];
  y: number[];
  /** The same path with each stretch in reverse turned round, so that it always runs the way the vehicle faces. */
  unfoldedX: number[];
  unfoldedY: number[];
  reversals: number;
}

export interface Stations {
  x: Float64Array;
  y: Float64Array;
  /** A unit vector to the vehicle's left. */
  leftX: Float64Array;
  leftY: Float64Array;
}

/** A standing vehicle rocks on its springs. Points within this of the last one add no distance, m. */
const STANDSTILL = 0.01;
/** A satellite fix wanders while it stands. Driving out to the radius and back across the circle covers less, m. */
const WANDERING = { radius: 0.1, length: 0.3 };
/** The direction is taken over this distance on each side of a point, m. */
const HEADING_REACH = 0.5;
/** A turn of more than 150° on the spot is a reversal. Less is a corner. */
const REVERSAL_COSINE = -Math.sqrt(3) / 2;
/** Rocking back by less than this is not counted among the reversals, m. */
const SHORTEST_REVERSAL = 0.1;

function movingPoints({ x, y }: TravelledPath): number[] {
  const kept = [0];
  for (let i = 1; i < x.length; i++) {
    const last = kept[kept.length - 1];
    if (hypot(x[i] - x[last], y[i] - y[last]) >= STANDSTILL) kept.push(i);
    // The path's very end stands in for the point that it is near.
    else if (i === x.length - 1 && kept.length > 1) kept[kept.length - 1] = i;
  }
  return kept;
}

/** Drops the points of each stretch that goes a long way without leaving the circle around its first point. */
function withoutWandering({ x, y }: TravelledPath, points: readonly number[]): number[] {
  const between = (a: number, b: number): number => hypot(x[points[a]] - x[points[b]], y[points[a]] - y[points[b]]);
  const kept = [points[0]];
  for (let first = 0, end = 1; end < points.length; first = end++) {
    let within = 0;
    for (; end < points.length - 1 && between(first, end) < WANDERING.radius; end++) within += between(end - 1, end);
    for (let i = within > WANDERING.length ? end : first + 1; i <= end; i++) kept.push(points[i]);
  }
  return kept;
}

export function routeOf(path: TravelledPath): Route {
  const kept = withoutWandering(path, movingPoints(path));
  const x = kept.map((i) => path.x[i]);
  const y = kept.map((i) => path.y[i]);
  const route: Route = { length: 0, distances: [0], x, y, unfoldedX: [0], unfoldedY: [0], reversals: 0 };
  const firstAway = x.findIndex((_, i) => hypot(x[i] - x[0], y[i] - y[0]) >= HEADING_REACH || i === x.length - 1);
  let facingX = x[firstAway] - x[0];
  let facingY = y[firstAway] - y[0];
  let sense = 1;
  let countedSense = 1;
  let sinceTurn = 0;
  let alongYaw = 0;
  for (let i = 1; i < x.length; i++) {
    const runX = x[i] - x[i - 1];
    const runY = y[i] - y[i - 1];
    const run = hypot(runX, runY);
    if (run === 0) {
      x.pop();
      y.pop();
      break;
    }
    const facing = hypot(facingX, facingY) || 1;
    if (sense * (runX * facingX + runY * facingY) < REVERSAL_COSINE * run * facing) {
      sense = -sense;
      sinceTurn = 0;
    }
    sinceTurn += run;
    if (sense !== countedSense && sinceTurn >= SHORTEST_REVERSAL) {
      countedSense = sense;
      route.reversals++;
    }
    const weight = Math.min(run / HEADING_REACH, 1);
    facingX = lerp(facingX / facing, (sense * runX) / run, weight);
    facingY = lerp(facingY / facing, (sense * runY) / run, weight);
    if (path.yaw) alongYaw += sense * (runX * cos(path.yaw[kept[i]]) + runY * sin(path.yaw[kept[i]]));
    route.length += run;
    route.distances.push(route.length);
    route.unfoldedX.push(route.unfoldedX[i - 1] + sense * runX);
    route.unfoldedY.push(route.unfoldedY[i - 1] + sense * runY);
  }
  const beganInReverse = alongYaw < REVERSAL_COSINE * route.length;
  if (!beganInReverse) return route;
  return { ...route, unfoldedX: route.unfoldedX.map((u) => -u), unfoldedY: route.unfoldedY.map((u) => -u) };
}

/** A point for every `spacing` of arc length on the plan. Distance goes on rising while the vehicle reverses. */
export function stationsOf(route: Route, spacing: number): Stations {
  const count = samplesIn(route.length, spacing);
  const resampled = (values: number[]): Float64Array => atEvenSteps(route.distances, values, spacing, count);
  const unfoldedX = resampled(route.unfoldedX);
  const unfoldedY = resampled(route.unfoldedY);
  const reach = Math.max(1, Math.round(HEADING_REACH / spacing));
  const leftX = new Float64Array(count);
  const leftY = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    // A chord lies along the tangent at its middle, so it shrinks on both sides toward an end.
    const side = Math.max(1, Math.min(reach, i, count - 1 - i));
    const behind = Math.max(i - side, 0);
    const ahead = Math.min(i + side, count - 1);
    const chordX = unfoldedX[ahead] - unfoldedX[behind];
    const chordY = unfoldedY[ahead] - unfoldedY[behind];
    const chord = hypot(chordX, chordY) || 1;
    leftX[i] = -chordY / chord;
    leftY[i] = chordX / chord;
  }
  return { x: resampled(route.x), y: resampled(route.y), leftX, leftY };
}
