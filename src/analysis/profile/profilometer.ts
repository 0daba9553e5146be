/** The virtual profilometer: asks a ground about the points of a route. */
import { hypot } from "../../math/portable.ts";
import { lerp } from "../../math/scalar.ts";
import { heightAlong, type Measurement, type Track } from "../../world/profile/profile.ts";
import type { Ground } from "../../world/terrain/ground.ts";
import { GroundPoints } from "../../world/terrain/points.ts";
import { stationsOf, type Route, type Stations } from "./route.ts";

export interface ProfilometerSettings {
  spacing: number;
  /** Distance between two tracks, m. Left out, there is one, on the path. */
  track?: number;
  /** Wheelbase of the towed trailer to mimic, m. Left out, heights are the ground's own. */
  trailer?: number;
}

function trackOf(ground: Ground, stations: Stations, side: Track["side"], toLeft: number): Track {
  const count = stations.x.length;
  const points = new GroundPoints(count);
  for (let i = 0; i < count; i++) {
    points.x[i] = stations.x[i] + toLeft * stations.leftX[i];
    points.y[i] = stations.y[i] + toLeft * stations.leftY[i];
  }
  ground.geometry(points, count);
  const { x, y, height, normalX, normalY, normalZ, surface } = points;
  return { side, x, y, height, normalX, normalY, normalZ, surface };
}

/**
 * What a four-wheeled trailer makes of the tracks. It knows no height, only its frame's pitch θ and roll Φ, and sums
 *
 *   z = Σ sin θ·dl ± (w/2)·sin Φ,   s = Σ cos θ·dl,
 *
 * with + on the left. dl is its travel along the ground, so a step ds on the plan is dl = ds / cos θ. The frame rests on
 * axles half a wheelbase ahead and behind, which hides short waves. The sum starts from zero.
 */
function asTowed(tracks: readonly Track[], spacing: number, wheelbase: number, width: number): Track[] {
  const left = { name: "", start: 0, spacing, heights: tracks[0].height };
  const right = { ...left, heights: tracks[tracks.length - 1].height };
  const length = (left.heights.length - 1) * spacing;
  const middleAt = (s: number): number => lerp(heightAlong(left, s), heightAlong(right, s), 0.5);
  const crossRiseAt = (s: number): number => heightAlong(left, s) - heightAlong(right, s);
  const axlesAt = (s: number): number[] => [Math.max(s - wheelbase / 2, 0), Math.min(s + wheelbase / 2, length)];
  const towed = tracks.map((track) => ({ ...track, height: new Float64Array(track.height.length) }));
  let summed = 0;
  for (let i = 0; i < left.heights.length; i++) {
    if (i > 0) {
      const [rear, front] = axlesAt((i - 0.5) * spacing);
      const tanPitch = (middleAt(front) - middleAt(rear)) / (front - rear);
      summed += tanPitch * spacing;
    }
    const [rear, front] = axlesAt(i * spacing);
    const crossRise = (crossRiseAt(rear) + crossRiseAt(front)) / 2;
    const sinRoll = width > 0 ? crossRise / hypot(width, crossRise) : 0;
    for (const { side, height } of towed) height[i] = summed + (side === "right" ? -1 : 1) * (width / 2) * sinRoll;
  }
  return towed;
}

/** The route must be at least one spacing long, and the ground's chunks must be at hand along it. */
export function measureProfile(ground: Ground, route: Route, settings: ProfilometerSettings): Measurement {
  const { spacing, track = 0, trailer } = settings;
  const stations = stationsOf(route, spacing);
  const tracks =
    track > 0
      ? [trackOf(ground, stations, "left", track / 2), trackOf(ground, stations, "right", -track / 2)]
      : [trackOf(ground, stations, "centre", 0)];
  return { spacing, x: stations.x, y: stations.y, tracks: trailer ? asTowed(tracks, spacing, trailer, track) : tracks };
}
