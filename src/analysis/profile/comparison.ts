/** Two profiles aligned, and what differs between them. */
import { dot, mean, rootMeanSquare } from "../../math/fit.ts";
import { heightAlong, samplesIn, type Profile } from "../../world/profile/profile.ts";
import { classLevel, ISO_BAND } from "../../world/profile/standards.ts";
import { Aligner, type Fit } from "./alignment.ts";
import { correlation, PLANE_SLOPE, sharedSlopes, sharedStretch, SlopeReader } from "./likeness.ts";
import { octavesOf, welchSpectrum } from "./spectrum.ts";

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
  /** If one clearly lacks the other's short waves: which, and the wavelength under which it does, m. */
  smoother?: { profile: "A" | "B"; under: number };
}

/** Two surveys of one course differ by less than these factors, through their lines and their instruments. */
const SAME_LENGTH = 1.02;
const SAME_HEIGHT = 1.1;
/** A profile lacks the waves of which it has under this share of the other's power. It is one ISO class. */
const LACKING = 1 / 4;
/** Waves under a tenth of class A's power are no one's loss. */
const FAINTEST = classLevel("A") / 10;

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

/**
 * A course built of flat polygons has the hills of the real one, but not its texture. Only waves that both profiles
 * sample four times or more are judged.
 */
function smootherOf(a: Profile, b: Profile, coarserSpacing: number): Match["smoother"] {
  const [inA, inB] = [a, b].map(welchSpectrum);
  const high = Math.min(ISO_BAND.high, 1 / (4 * coarserSpacing));
  let smoother: Match["smoother"];
  for (const [first, end] of octavesOf(inA, { low: ISO_BAND.low, high }).reverse()) {
    const [powerA, powerB] = [inA, inB].map(({ density }) => mean(density.subarray(first, end)));
    const relative = (first * inA.resolution) / ISO_BAND.reference;
    if (Math.max(powerA, powerB) * relative * relative < FAINTEST) continue;
    const profile = powerB < LACKING * powerA ? "B" : powerA < LACKING * powerB ? "A" : undefined;
    if (!profile || (smoother && smoother.profile !== profile)) break;
    smoother = { profile, under: 1 / (first * inA.resolution) };
  }
  return smoother;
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
  const lengthScaled = isResolved && Math.max(scale, 1 / scale) > SAME_LENGTH;
  const height = heightRatio(readerA, readerB, fit);
  // A small change of height is believed when the lengths show the same.
  const heightScaled = height.isClear || (lengthScaled && Math.abs(height.ratio - scale) < Math.abs(height.ratio - 1));
  const [from, to] = sharedStretch(readerA.length, readerB.length, fit);
  const first = Math.round(from / a.spacing);
  const heightsA = a.heights.subarray(first, samplesIn(to + a.spacing / 2, a.spacing));
  const resized = heightsA.map((_, i) => {
    return heightAlong(b, fit.offset + fit.rate * (first + i) * a.spacing) / (heightScaled ? height.ratio : 1);
  });
  const datum = mean(heightsA) - mean(resized);
  const heightsB = resized.map((value) => value + datum);
  const difference = heightsB.map((value, i) => value - heightsA[i]);
  const shared = { start: a.start + first * a.spacing, spacing: a.spacing };
  const sharedA = { ...shared, name: a.name, heights: heightsA };
  const sharedB = { ...shared, name: b.name, heights: heightsB };
  return {
    reversed: fit.rate < 0,
    scale,
    lengthScaled,
    heightScale: height.ratio,
    heightScaled,
    offset: a.start - fit.offset / fit.rate,
    correlation: fit.correlation,
    a: sharedA,
    b: sharedB,
    difference,
    rmsDifference: rootMeanSquare(difference),
    smoother: smootherOf(sharedA, sharedB, Math.max(a.spacing, b.spacing / scale)),
  };
}
