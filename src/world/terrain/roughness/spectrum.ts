/**
 * The waves that an isotropic surface needs for its profiles to have a given spectrum.
 *
 * A line that crosses a wave of frequency k at the angle θ sees the frequency n = k·cos θ. So a profile's density G(n) is
 * the Abel transform of the surface's, and by its inverse the variance of all the waves above k is
 *
 *   T(k) = ∫ G(n)·n / √(n² − k²) dn, from k to the top of the band.
 *
 * With no waves under the band, G is exact within it and zero above. Under it G levels off, since some waves are always
 * crossed at a slant: no isotropic surface avoids that.
 */
import { cos, exp, log, pow } from "../../../math/portable.ts";
import { classLevel, detrendingGain, ISO_BAND, USUAL_CUTOFF } from "../../profile/standards.ts";
import type { Roughness } from "./kinds.ts";

/** A profile's density is G(n) = level·n^−waviness, with n from `low` to `high` cycles/m. */
export interface ProfileSpectrum {
  low: number;
  high: number;
  level: number;
  waviness: number;
  /** The wavelength at which a profile is detrended before its RMS is taken, m. */
  cutoff: number;
}

/** Of the midpoint rule. */
const STEPS = 64;

/** T(k), m². With n = k·cosh t it is the integral of G(n)·n over t, which has no pole. */
function varianceAbove({ high, level, waviness }: ProfileSpectrum, frequency: number): number {
  const reach = Math.max(high / frequency, 1);
  const step = log(reach + Math.sqrt(reach * reach - 1)) / STEPS;
  let sum = 0;
  for (let i = 0; i < STEPS; i++) {
    const growth = exp((i + 0.5) * step);
    sum += pow((frequency * (growth + 1 / growth)) / 2, 1 - waviness);
  }
  return level * sum * step;
}

/** Of the surface's waves between two frequencies, m². */
export function ringVariance(spectrum: ProfileSpectrum, inner: number, outer: number): number {
  return varianceAbove(spectrum, inner) - varianceAbove(spectrum, outer);
}

/** The share of the power at a frequency that counts in the RMS. */
export function countedShare({ cutoff }: ProfileSpectrum, frequency: number): number {
  const gain = detrendingGain(1 / frequency, cutoff);
  return gain * gain;
}

/** Each ring of waves gives a profile its variance, times the mean over θ of the share that counts. */
function detrendedVariance(spectrum: ProfileSpectrum): number {
  const ratio = pow(spectrum.high / spectrum.low, 1 / STEPS);
  let variance = 0;
  for (let ring = 0, inner = spectrum.low; ring < STEPS; ring++, inner *= ratio) {
    let kept = 0;
    for (let i = 0; i < STEPS; i++) {
      const seen = inner * Math.sqrt(ratio) * cos(((i + 0.5) * Math.PI) / (2 * STEPS));
      kept += countedShare(spectrum, seen) / STEPS;
    }
    variance += kept * ringVariance(spectrum, inner, inner * ratio);
  }
  return variance;
}

export function spectrumOf(roughness: Roughness): ProfileSpectrum {
  if (roughness.type === "iso") {
    const { low, reference, high, waviness } = ISO_BAND;
    return { low, high, waviness, cutoff: 1 / low, level: classLevel(roughness.class) * pow(reference, waviness) };
  }
  const { shortest, longest, dimension, rms, cutoff = Math.max(USUAL_CUTOFF, longest) } = roughness;
  const shape = { low: 1 / longest, high: 1 / shortest, waviness: 7 - 2 * dimension, cutoff, level: 1 };
  return { ...shape, level: (rms * rms) / detrendedVariance(shape) };
}
