import { meanSinkage } from "../../sim/vehicle/sensors.ts";
import type { World } from "../../sim/world.ts";
import { isFilledIn } from "../../world/terrain/chunks.ts";
import { SURFACE_NAMES, type SurfaceName } from "../../world/terrain/surfaces.ts";

/** What the wheels stand on. */
export interface Footing {
  /** Each once, from the first wheel to the last. */
  surfaces: SurfaceName[];
  /** The wheels' mean depth in the soil, m. */
  sinkage: number;
  /** Of the ground under the rear axle, m. */
  place: { east: number; north: number; height: number };
  /** Whether a terrain file has no height there. */
  isOffData: boolean;
}

/** There is none while the ground under a wheel is still on its way. */
export function footingOf(world: World): Footing | undefined {
  const { observation, chunks, ground } = world;
  const { x: east, y: north } = observation;
  if (![observation, ...observation.wheels].every(({ x, y }) => chunks.holds(x, y))) return undefined;
  const surfaces = observation.wheels.map(({ x, y }) => SURFACE_NAMES[ground.at(x, y).surface[0]]);
  return {
    surfaces: [...new Set(surfaces)],
    sinkage: meanSinkage(world),
    place: { east, north, height: ground.heightAt(east, north) },
    isOffData: isFilledIn(chunks, east, north),
  };
}
