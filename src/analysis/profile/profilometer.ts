/** The virtual profilometer: asks a ground about the points of a route. */
import { hypot } from "../../math/portable.ts";
import { lerp } from "../../math/scalar.ts";
import { heightAlong, type Measurement, type Track } from "../../world/profile/profile.ts";
import { stationsOf, type Route } from "./route.ts";
import type { Survey } from "./survey.ts";

export interface ProfilometerSettings {
  spacing: number;
  /** Distance between two tracks, m. Left out, there is one, on the path. */
  track?: number;
  /** Wheelbase of the towed trailer to mimic, m. Left out, heights are the ground's own. */
  trailer?: number;
}

/** Of the track width. */
const TO_LEFT = { centre: 0, left: 0.5, right: -0.5 };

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

/** The route must be at least one spacing long. `progress` is told the share that is done. */
export async function measureProfile(
  survey: Survey,
  route: Route,
  { spacing, track = 0, trailer }: ProfilometerSettings,
  progress?: (share: number) => unknown,
): Promise<Measurement> {
  const { x, y, leftX, leftY } = stationsOf(route, spacing);
  const sides: Track["side"][] = track > 0 ? ["left", "right"] : ["centre"];
  const tracks: Track[] = [];
  for (const side of sides) {
    const offset = TO_LEFT[side] * track;
    const found = await survey.along(
      x.map((east, i) => east + offset * leftX[i]),
      y.map((north, i) => north + offset * leftY[i]),
      (share) => progress?.((tracks.length + share) / sides.length),
    );
    tracks.push({ side, ...found });
  }
  return { spacing, x, y, tracks: trailer ? asTowed(tracks, spacing, trailer, track) : tracks };
}
