/** A profile is the ground's height along a track, at even steps of horizontal distance. */
import { clamp, lerp } from "../../math/scalar.ts";

export interface Profile {
  /** Which track it is, as its file names it. */
  name: string;
  /** Distance at the first sample, m. */
  start: number;
  spacing: number;
  heights: Float64Array;
}

/** One wheel track as the profilometer found it, with a value for each sample. */
export interface Track {
  side: "centre" | "left" | "right";
  x: Float64Array;
  y: Float64Array;
  height: Float64Array;
  normalX: Float64Array;
  normalY: Float64Array;
  normalZ: Float64Array;
  surface: Uint8Array;
}

export interface Measurement {
  spacing: number;
  /** The path's own points. */
  x: Float64Array;
  y: Float64Array;
  tracks: Track[];
}

/** Points on the plan in the order in which they were passed, at any spacing. */
export interface TravelledPath {
  x: Float64Array;
  y: Float64Array;
  /** The vehicle's heading, where it is known. It tells whether a path begins in reverse. */
  yaw?: Float64Array;
}

export const MAX_SAMPLES = 2_000_000;

/** A length that falls short of a whole step by this share of one, through rounding, still reaches it. */
const ROUNDING = 1e-6;

export function samplesIn(length: number, spacing: number): number {
  return Math.floor(length / spacing + ROUNDING) + 1;
}

export function lengthOf({ heights, spacing }: Profile): number {
  return (heights.length - 1) * spacing;
}

export function firstMetres(profile: Profile, length: number): Profile {
  return { ...profile, heights: profile.heights.subarray(0, samplesIn(length, profile.spacing)) };
}

/** The height at a distance from the first sample, held level beyond the ends. */
export function heightAlong({ heights, spacing }: Profile, distance: number): number {
  const place = clamp(distance / spacing, 0, heights.length - 1);
  const before = Math.min(Math.floor(place), heights.length - 2);
  return lerp(heights[before], heights[before + 1], place - before);
}

/** Values given at rising distances, joined by straight lines and read at even steps from the first. */
export function atEvenSteps(
  distances: ArrayLike<number>,
  values: ArrayLike<number>,
  spacing: number,
  count: number,
): Float64Array {
  let before = 0;
  return Float64Array.from({ length: count }, (_, i) => {
    const distance = distances[0] + i * spacing;
    while (before < distances.length - 2 && distances[before + 1] <= distance) before++;
    const share = (distance - distances[before]) / (distances[before + 1] - distances[before]);
    return lerp(values[before], values[before + 1], Math.min(share, 1));
  });
}
