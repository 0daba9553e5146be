/** The instructor's plan where there is no exam. */
import { fromLocal, type Point } from "../../math/plane.ts";
import type { Layout } from "../../world/scene/layout.ts";
import { traceRoute, type SceneRoute } from "../../world/scene/route.ts";
import type { Scene } from "../../world/scene/scene.ts";
import { isSoft, surfaceCode } from "../../world/terrain/surfaces.ts";
import type { Leg } from "./route.ts";

/** On open country with no route, it drives round a ring of this radius, m, at this speed, m/s. */
const RING = { radius: 30, speed: 5 };

export interface Tour {
  leg: Leg;
  /** Length of a lap, m. A loop's leg holds two, so that the first does not end in a stop. */
  lap: number;
}

function isOpenCountry({ terrain }: Scene): boolean {
  const { file, hills, shapes, gradeEast, gradeNorth, surface, roughness } = terrain;
  const isUneven = Boolean(file || hills || gradeEast || gradeNorth) || shapes.length > 0 || roughness !== "smooth";
  return isUneven || isSoft(surfaceCode(surface));
}

function ringFrom(start: Layout["start"]): SceneRoute {
  const { radius, speed } = RING;
  const corners: Point[] = [
    [-radius, 0],
    [radius, 0],
    [radius, 2 * radius],
    [-radius, 2 * radius],
  ];
  return { points: corners.map((corner) => fromLocal(start, corner)), speed, radius, loop: true };
}

/** Nothing on a level, firm yard with no route. */
export function planTour(scene: Scene, { start }: Layout): Tour | undefined {
  const route = scene.route ?? (isOpenCountry(scene) ? ringFrom(start) : undefined);
  if (!route) return undefined;
  const places = traceRoute(route);
  const passes = route.loop ? [...places, ...places.slice(1)] : places;
  const waypoints = passes.map(({ x, y, speed }) => ({ x, y, speed, indicator: 0 }));
  return {
    leg: { direction: 1, waypoints, fromHandbrake: true },
    lap: route.loop ? places[places.length - 1].along : Infinity,
  };
}
