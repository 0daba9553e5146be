/** A profile's power spectral density, and its class in ISO 8608. */
import { fittedSlope, mean, withoutLine } from "../../math/fit.ts";
import { Fourier, powerOfTwoFrom } from "../../math/fourier.ts";
import { cos, exp, log, pow } from "../../math/portable.ts";
import type { Profile } from "../../world/profile/profile.ts";
import { classEnd, ISO_BAND, ISO_CLASSES, type IsoClass } from "../../world/profile/standards.ts";

export interface Spectrum {
  /** Value k stands at k times this frequency, cycles/m. */
  resolution: number;
  /** One-sided, m³. Its sum times the resolution is the mean square. */
  density: Float64Array;
}

/** In cycles/m. */
export interface Band {
  low: number;
  high: number;
}

export interface IsoFit {
  /** G₀ of the best line G(n) = G₀·(n/0.1)⁻², m³. */
  level: number;
  /** w of the best line G(n) ∝ n⁻ʷ. Null where some octave holds nothing. */
  waviness: number | null;
  isoClass: IsoClass;
  /** What was fitted. */
  band: Band;
}

/** A segment holds two of the band's longest waves where the profile allows, m. */
const SEGMENT_LENGTH = 2 / ISO_BAND.low;
/** Taking a line out of each segment robs the values below this one. */
export const FIRST_SOUND_VALUE = 2;
/** A band of one octave loses a little to rounding. */
const LEAST_RATIO = 1.9;

/** Welch's method: the mean periodogram of Hann-windowed segments that overlap by at least half. */
export function welchSpectrum({ heights, spacing }: Profile): Spectrum {
  const largest = powerOfTwoFrom(heights.length + 1) / 2;
  const size = Math.min(Math.max(powerOfTwoFrom(SEGMENT_LENGTH / spacing), 16), largest);
  const fourier = new Fourier(size);
  const window = Float64Array.from({ length: size }, (_, i) => (1 - cos((2 * Math.PI * i) / size)) / 2);
  const windowPower = window.reduce((sum, weight) => sum + weight * weight, 0);
  const spare = heights.length - size;
  const segments = Math.ceil(spare / (size / 2)) + 1;
  const density = new Float64Array(size / 2 + 1);
  for (let segment = 0; segment < segments; segment++) {
    const first = Math.round((segment * spare) / Math.max(segments - 1, 1));
    const real = withoutLine(heights.subarray(first, first + size)).map((height, i) => height * window[i]);
    const imaginary = new Float64Array(size);
    fourier.forward(real, imaginary);
    for (let k = 0; k < density.length; k++) {
      const sides = k === 0 || k === size / 2 ? 1 : 2;
      const power = real[k] * real[k] + imaginary[k] * imaginary[k];
      density[k] += (sides * power * spacing) / (windowPower * segments);
    }
  }
  return { resolution: 1 / (size * spacing), density };
}

/**
 * The sound part of a band, in runs of about an octave, or nothing if less than an octave is left. The top half of the
 * spectrum is left out, since sampling folds shorter waves into it. Each run is its first value and the one after its last.
 */
export function octavesOf({ resolution, density }: Spectrum, { low, high }: Band): [number, number][] {
  const first = Math.max(Math.ceil(low / resolution), FIRST_SOUND_VALUE);
  const end = Math.floor(Math.min(high / resolution, (density.length - 1) / 2)) + 1;
  if (end < LEAST_RATIO * first) return [];
  const count = Math.max(2, Math.round(log(end / first) / Math.LN2));
  const edge = (run: number): number => Math.round(first * pow(end / first, run / count));
  return Array.from({ length: count }, (_, run) => [edge(run), edge(run + 1)]);
}

/** A line through the logarithms of a band's octaves, each with the same weight. Undefined when the band is too narrow. */
export function isoFit(spectrum: Spectrum, band: Band = ISO_BAND): IsoFit | undefined {
  const { resolution, density } = spectrum;
  const octaves = octavesOf(spectrum, band);
  if (octaves.length === 0) return undefined;
  // The density is first divided by the standard's slope, so that an octave's low end doesn't rule its mean.
  const levels = Float64Array.from(octaves, ([first, end]) => {
    const relative = (i: number): number => ((first + i) * resolution) / ISO_BAND.reference;
    return log(mean(density.slice(first, end).map((value, i) => value * pow(relative(i), ISO_BAND.waviness))));
  });
  const places = Float64Array.from(octaves, ([first, end]) => log((first + end - 1) / 2));
  const level = exp(mean(levels));
  return {
    level,
    waviness: level > 0 ? ISO_BAND.waviness - fittedSlope(places, levels) : null,
    isoClass: ISO_CLASSES.find((each) => level < classEnd(each)) ?? "H",
    band: { low: octaves[0][0] * resolution, high: (octaves[octaves.length - 1][1] - 1) * resolution },
  };
}
