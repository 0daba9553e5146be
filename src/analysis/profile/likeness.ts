/**
 * How alike two profiles are when one is laid on the other. They are compared by their slopes: heights wander, and any
 * two wandering lines correlate.
 */
import { dot, mean } from "../../math/fit.ts";
import { log } from "../../math/portable.ts";
import { clamp } from "../../math/scalar.ts";
import { lengthOf, type Profile } from "../../world/profile/profile.ts";

/** Distance s from A's first sample lies at offset + rate·s from B's. A negative rate is a reversal. */
export interface Overlay {
  offset: number;
  rate: number;
}

/** Slopes that vary by less than this are rounding on a plane. */
export const PLANE_SLOPE = 2e-5;
export const LEAST_CELLS = 12;
/** Agreement beyond this is no further evidence, or one perfect bump would outweigh a whole course. */
const FULL_AGREEMENT = 0.995;
/** Fisher's statistic spends three degrees of freedom, and fitting the overlay two more. */
const SPENT_FREEDOM = 5;
const MOST_LAGS = 256;

/** A profile that can be read at any coarseness. */
export class SlopeReader {
  readonly length: number;
  readonly spacing: number;
  private readonly heights: Float64Array;
  /** The area under the profile up to each sample, in heights times samples. */
  private readonly areas: Float64Array;

  constructor(profile: Profile) {
    this.length = lengthOf(profile);
    this.spacing = profile.spacing;
    const level = mean(profile.heights);
    const heights = profile.heights.map((height) => height - level);
    this.heights = heights;
    this.areas = new Float64Array(heights.length);
    for (let i = 1; i < heights.length; i++) this.areas[i] = this.areas[i - 1] + (heights[i - 1] + heights[i]) / 2;
  }

  /** The slopes between the mean heights of neighbouring cells, less their own mean. A negative cell runs backward. */
  slopes(from: number, cell: number, cells: number): Float64Array {
    const slopes = new Float64Array(cells - 1);
    let before = this.areaTo(from);
    let middle = this.areaTo(from + cell);
    for (let i = 0; i < slopes.length; i++) {
      const after = this.areaTo(from + (i + 2) * cell);
      slopes[i] = (after - 2 * middle + before) / (cell * Math.abs(cell));
      before = middle;
      middle = after;
    }
    const grade = mean(slopes);
    for (let i = 0; i < slopes.length; i++) slopes[i] -= grade;
    return slopes;
  }

  private areaTo(distance: number): number {
    const { heights, spacing } = this;
    const i = clamp(Math.floor(distance / spacing), 0, heights.length - 2);
    const share = distance / spacing - i;
    return spacing * (this.areas[i] + share * (heights[i] + (share * (heights[i + 1] - heights[i])) / 2));
  }
}

/** The stretch of A that B covers. */
export function sharedStretch(lengthA: number, lengthB: number, { offset, rate }: Overlay): [number, number] {
  const ends = [-offset / rate, (lengthB - offset) / rate];
  return [Math.max(0, Math.min(...ends)), Math.min(lengthA, Math.max(...ends))];
}

/** Both profiles' slopes on the stretch that they share, in cells of this length on A. Nothing if it is too short. */
export function sharedSlopes(
  a: SlopeReader,
  b: SlopeReader,
  overlay: Overlay,
  cell: number,
): [Float64Array, Float64Array] | undefined {
  const [from, to] = sharedStretch(a.length, b.length, overlay);
  const cells = Math.floor((to - from) / cell);
  if (cells < LEAST_CELLS) return undefined;
  return [a.slopes(from, cell, cells), b.slopes(overlay.offset + overlay.rate * from, overlay.rate * cell, cells)];
}

export function correlation(a: Float64Array, b: Float64Array): number {
  const floor = a.length * PLANE_SLOPE * PLANE_SLOPE;
  return dot(a, b) / Math.sqrt(Math.max(dot(a, a), floor) * Math.max(dot(b, b), floor));
}

/**
 * How many standard deviations the correlation r stands above chance: Fisher's atanh(r)·√(N − 5), where N counts only
 * independent cells. Level ground between a few bumps is not evidence, so the cells that take part are counted as
 * 2·(Σab)²/Σ(ab)², which is most of them for even roughness. Smooth or periodic ground repeats itself, so that count is
 * divided by Bartlett's Σ ρa(k)·ρb(k) over the lags k.
 */
export function significance(a: Float64Array, b: Float64Array): number {
  const r = Math.min(correlation(a, b), FULL_AGREEMENT);
  if (r <= 0) return 0;
  const products = a.map((slope, i) => slope * b[i]);
  const sum = dot(a, b);
  const takingPart = Math.min(a.length, (2 * sum * sum) / dot(products, products));
  const power = dot(a, a) * dot(b, b);
  let repetition = 1;
  for (let lag = 1; lag < Math.min(a.length, MOST_LAGS); lag++) {
    repetition += (2 * Math.abs(dot(a, a, lag) * dot(b, b, lag))) / power;
  }
  const freedom = Math.max(0, takingPart / repetition - SPENT_FREEDOM);
  return (log((1 + r) / (1 - r)) / 2) * Math.sqrt(freedom);
}
