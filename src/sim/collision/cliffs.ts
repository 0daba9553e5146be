/**
 * Raised ground with a face too tall for a tyre to climb, such as a loading dock, stops the body as a wall does. Its
 * solids lie a little under the ground's own surface, so that a vehicle on top of it never touches them.
 */
import { fromLocal, type Point } from "../../math/plane.ts";
import type { Feature, Strip } from "../../world/terrain/features.ts";
import type { Ground } from "../../world/terrain/ground.ts";
import { RigidBody } from "../motion.ts";
import { column, FOUNDATION, type FixedSolid, type Hull } from "./props.ts";

/** A face is a cliff when it is taller than this, m, and steeper than 45°. */
const TALLEST_KERB = 0.25;
const SUNK = 0.08;

function hasCliff({ profile, shoulder }: Strip): boolean {
  const closed = [[profile[0][0], 0], ...profile, [profile[profile.length - 1][0], 0]];
  const isSteep = ([along, height]: number[], i: number): boolean =>
    i > 0 && Math.abs(height - closed[i - 1][1]) > Math.max(TALLEST_KERB, along - closed[i - 1][0]);
  return closed.some(isSteep) || profile.some(([, height]) => height > Math.max(TALLEST_KERB, shoulder));
}

/** `hull` is given from `origin` along the world's axes, with heights over the land. */
function solidOn(land: Ground, [x, y]: Point, hull: Hull): Pick<FixedSolid, "loose" | "home" | "hulls"> {
  const home = new RigidBody();
  home.position.set(x, y, 0);
  return {
    loose: false,
    home,
    hulls: [hull.map(([east, north, up]) => [east, north, land.heightAt(x + east, y + north) + up])],
  };
}

/** One solid for each length of the profile. */
function stripSolids(land: Ground, strip: Strip): FixedSolid[] {
  const top = strip.width / 2;
  const foot = top + strip.shoulder;
  return strip.profile.slice(1).flatMap((to, i) => {
    const ends = [strip.profile[i], to];
    if (ends.every(([, height]) => height <= TALLEST_KERB)) return [];
    const [start, end] = ends.map(([along]) => fromLocal(strip, [along, 0]));
    const hull = ends.flatMap(([along, height]) =>
      [-1, 1].flatMap((side): Hull => {
        const offset = (left: number): Point =>
          fromLocal({ x: 0, y: 0, heading: strip.heading }, [along - ends[0][0], side * left]);
        return [
          [...offset(top), height - SUNK],
          [...offset(strip.shoulder > 0 ? foot : top), strip.shoulder > 0 ? -SUNK : -FOUNDATION],
        ];
      }),
    );
    return [{ ...solidOn(land, start, hull), ends: [start, end], radius: foot }];
  });
}

/** `land` is the ground without its features. */
export function cliffsOf(features: readonly Feature[], land: Ground): FixedSolid[] {
  return features.flatMap((feature): FixedSolid[] => {
    if (feature.type === "strip") return hasCliff(feature) ? stripSolids(land, feature) : [];
    if (feature.type !== "disc" || feature.height <= TALLEST_KERB) return [];
    const centre: Point = [feature.x, feature.y];
    const hull = column(feature.radius, -FOUNDATION, feature.height - SUNK);
    return [{ ...solidOn(land, centre, hull), ends: [centre, centre], radius: feature.radius }];
  });
}
