/** The way that the instructor takes through a scene without an exam. */
import * as z from "zod";
import type { Placement } from "../../math/plane.ts";
import { atan2, hypot, tan } from "../../math/portable.ts";
import { wrapAngle } from "../../math/scalar.ts";
import { advance, bend, straight, trace } from "../course/path.ts";
import { coordinate, quantity } from "../parameters/fields.ts";

/** Between two points, and along the whole route, m. */
const LEAST_GAP = 0.5;
const LONGEST = 100_000;

/** Places closer than this are one, m. */
const SAME_PLACE = 0.02;

/** A route may turn by this much at a point, rad. A sharper corner leaves no room for a bend. */
const SHARPEST = (5 * Math.PI) / 6;

/** Sideways acceleration to which bends are slowed, m/s². */
const CORNERING = 2;

const speed = quantity("m/s", 0.2, 60, "Speed");

const fields = z.strictObject({
  points: z
    .array(z.tuple([coordinate, coordinate, speed.optional()]))
    .min(2)
    .max(10_000)
    .meta({ unit: "m, m, m/s", description: "Points [east, north], or [east, north, speed as far as the next point]" }),
  speed: quantity("m/s", 0.2, 60, "From each point that gives no speed of its own").default(5),
  radius: quantity("m", 1, 5000, "Of the bend that rounds each corner, where there is room").default(15),
  loop: z.boolean().default(false).describe("Whether the last point leads back to the first, without end"),
});

export type SceneRoute = z.infer<typeof fields>;

/** A straight from one point to the next. */
interface Side extends Placement {
  length: number;
  speed: number;
}

function sidesOf({ points, speed, loop }: SceneRoute): Side[] {
  const sides = points.map(([x, y, own], i): Side => {
    const [nextX, nextY] = points[(i + 1) % points.length];
    return { x, y, heading: atan2(nextY - y, nextX - x), length: hypot(nextX - x, nextY - y), speed: own ?? speed };
  });
  // A loop may repeat its first point at its end, or not.
  return loop && sides[sides.length - 1].length >= LEAST_GAP ? sides : sides.slice(0, -1);
}

/** The turn to the left at the start of a side. There is none at the ends of an open route. */
function turnInto(sides: Side[], i: number, loop: boolean): number {
  if (!loop && (i === 0 || i === sides.length)) return 0;
  return wrapAngle(sides[i % sides.length].heading - sides[(i + sides.length - 1) % sides.length].heading);
}

export const routeSchema = fields
  .superRefine((route, context) => {
    if (route.points.length < 2) return;
    const fault = (path: number[], message: string): void => {
      context.addIssue({ code: "custom", path: ["points", ...path], message });
    };
    const sides = sidesOf(route);
    const short = sides.findIndex(({ length }) => length < LEAST_GAP);
    if (short >= 0) return fault([short + 1], `this must lie at least ${LEAST_GAP} m from the point before it.`);
    if (route.loop && sides.length < 3) return fault([], "a loop needs at least three points.");
    const sharp = sides.findIndex((_, i) => Math.abs(turnInto(sides, i, route.loop)) > SHARPEST);
    if (sharp >= 0)
      return fault([sharp], "the route turns back on itself here. Add a point to make room for the turn.");
    if (sides.reduce((sum, side) => sum + side.length, 0) > LONGEST) {
      fault([], `a route may be ${LONGEST / 1000} km long at most.`);
    }
  })
  .describe("The way that the instructor drives where there is no exam");

export interface RoutePlace {
  x: number;
  y: number;
  /** Distance from the start, m. */
  along: number;
  speed: number;
}

/**
 * A bend of radius r through a turn θ begins r·tan(θ/2) before its corner. Where the bends at a side's two ends would
 * overlap, both shrink until they meet. A bend's speed is at most √(a·r).
 */
function bendsOf(route: SceneRoute, sides: Side[]): { turn: number; radius: number; setBack: number }[] {
  const turns = Array.from({ length: sides.length + 1 }, (_, i) => turnInto(sides, i, route.loop));
  const tangents = turns.map((turn) => tan(Math.abs(turn) / 2));
  const room = sides.map(({ length }, i) => length / (tangents[i] + tangents[i + 1]));
  return turns.map((turn, i) => {
    const radius = Math.min(route.radius, room[i % sides.length], room[(i + sides.length - 1) % sides.length]);
    return { turn, radius, setBack: radius * tangents[i] };
  });
}

/** The route with its corners rounded, as closely spaced places. A loop ends where it begins. */
export function traceRoute(route: SceneRoute): RoutePlace[] {
  const sides = sidesOf(route);
  const bends = bendsOf(route, sides);
  const traced = sides.flatMap((side, i) => {
    const { turn, radius, setBack } = bends[i + 1];
    const start = advance(side, straight(bends[i].setBack));
    const run = trace(start, [straight(side.length - bends[i].setBack - setBack)]);
    const arc = trace(run[run.length - 1], [bend(radius, turn)]);
    const bendSpeed = Math.min(side.speed, Math.sqrt(CORNERING * radius));
    return [
      ...run.map(({ x, y }) => ({ x, y, along: 0, speed: side.speed })),
      ...arc.map(({ x, y }) => ({ x, y, along: 0, speed: bendSpeed })),
    ];
  });
  const places = [traced[0]];
  for (const place of traced) {
    const last = places[places.length - 1];
    const gap = hypot(place.x - last.x, place.y - last.y);
    if (gap > SAME_PLACE) places.push({ ...place, along: last.along + gap });
  }
  return places;
}

export function routeStart(route: SceneRoute): Placement {
  const sides = sidesOf(route);
  return advance(sides[0], straight(bendsOf(route, sides)[0].setBack));
}
