/** Two profiles aligned, and what differs between them. */
import { mean, rootMeanSquare } from "../../math/fit.ts";
import { heightAlong, samplesIn, type Profile } from "../../world/profile/profile.ts";
import { Aligner, type Fit } from "./alignment.ts";
import { correlation, dot, PLANE_SLOPE, sharedSlopes, sharedStretch, SlopeReader } from "./likeness.ts";

export interface Match {
  reversed: boolean;
  /** B's distances over A's, and whether that is clearly not 1. */
  scale: number;
  lengthScaled: boolean;
  /** B's heights over A's, and whether that is clearly not 1. */
  heightScale: number;
  heightScaled: boolean;
  /** The distance on A at which B's first sample lies. */
  offset: number;
  /** Of their slopes. */
  correlation: number;
  /** The shared stretch of A, and B laid on it: turned, shifted, brought to A's size and raised to its mean height. */
  a: Profile;
  b: Profile;
  difference: Float64Array;
  rmsDifference: number;
}

/** Two surveys of one course differ by less than these factors, through their lines and their instruments. */
const SAME_LENGTH = 1.02;
const SAME_HEIGHT = 1.1;

/** A level or evenly sloping profile has nothing to align by. */
export function isFeatureless(profile: Profile): boolean {
  const reader = new SlopeReader(profile);
  return rootMeanSquare(reader.slopes(0, profile.spacing, profile.heights.length - 1)) <= PLANE_SLOPE;
}

/**
 * The ratio g of the heights, taken at the coarseness where the profiles agree best, so that a smoother copy is not
 * taken for a lower one. The regressions of each on the other put the truth between g·r and g/r.
 */
function heightRatio(a: SlopeReader, b: SlopeReader, fit: Fit): { ratio: number; isClear: boolean } {
  let best = { ratio: 1, agreement: 0 };
  for (let cell = fit.cell, slopes; (slopes = sharedSlopes(a, b, fit, cell)); cell *= 2) {
    const [inA, inB] = slopes;
    const agreement = correlation(inA, inB);
    const ratio = Math.abs(fit.rate) * Math.sqrt(dot(inB, inB) / dot(inA, inA));
    if (agreement > best.agreement) best = { ratio, agreement };
  }
  return { ratio: best.ratio, isClear: Math.max(best.ratio, 1 / best.ratio) * best.agreement > SAME_HEIGHT };
}

/** The standard deviation of where the profile's slopes lie, m. A scale shows only as far as it moves them apart. */
function spreadOfFeatures(a: SlopeReader, b: SlopeReader, fit: Fit): number {
  const [slopes = new Float64Array()] = sharedSlopes(a, b, fit, fit.cell) ?? [];
  const power = dot(slopes, slopes);
  const middle = slopes.reduce((sum, slope, i) => sum + i * slope * slope, 0) / power;
  const moments = slopes.map((slope, i) => slope * (i - middle));
  return fit.cell * Math.sqrt(dot(moments, moments) / power);
}

/** Undefined when the two are not the same course. */
export function compareProfiles(a: Profile, b: Profile): Match | undefined {
  const readerA = new SlopeReader(a);
  const readerB = new SlopeReader(b);
  const fit = new Aligner(readerA, readerB).align();
  if (!fit) return undefined;
  const scale = Math.abs(fit.rate);
  const isResolved =
    Math.abs(scale - 1) * spreadOfFeatures(readerA, readerB, fit) > Math.max(a.spacing * scale, b.spacing);
  const height = heightRatio(readerA, readerB, fit);
  const [from, to] = sharedStretch(readerA.length, readerB.length, fit);
  const first = Math.round(from / a.spacing);
  const heightsA = a.heights.subarray(first, samplesIn(to + a.spacing / 2, a.spacing));
  const resized = heightsA.map((_, i) => {
    return heightAlong(b, fit.offset + fit.rate * (first + i) * a.spacing) / (height.isClear ? height.ratio : 1);
  });
  const datum = mean(heightsA) - mean(resized);
  const heightsB = resized.map((value) => value + datum);
  const difference = heightsB.map((value, i) => value - heightsA[i]);
  const shared = { start: a.start + first * a.spacing, spacing: a.spacing };
  return {
    reversed: fit.rate < 0,
    scale,
    lengthScaled: isResolved && Math.max(scale, 1 / scale) > SAME_LENGTH,
    heightScale: height.ratio,
    heightScaled: height.isClear,
    offset: a.start - fit.offset / fit.rate,
    correlation: fit.correlation,
    a: { ...shared, name: a.name, heights: heightsA },
    b: { ...shared, name: b.name, heights: heightsB },
    difference,
    rmsDifference: rootMeanSquare(difference),
  };
}
