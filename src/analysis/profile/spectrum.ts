/** A profile's power spectral density, and its class in ISO 8608. */
import { fittedRise, mean, withoutLine } from "../../math/fit.ts";
import { Fourier, powerOfTwoFrom } from "../../math/fourier.ts";
import { cos, exp, log } from "../../math/portable.ts";
import type { Profile } from "../../world/profile/profile.ts";
import { classEnd, ISO_BAND, ISO_CLASSES, type IsoClass } from "../../world/profile/standards.ts";

export interface Spectrum {
  /** Value k stands at k times this frequency, cycles/m. */
  resolution: number;
  /** One-sided, m³. Its sum times the resolution is the mean square. */
  density: Float64Array;
}

export interface IsoFit {
  /** G₀ of the best line G(n) = G₀·(n/0.1)⁻², m³. */
  level: number;
  /** w of the best line G(n) ∝ n⁻ʷ. Null where some octave holds nothing. */
  waviness: number | null;
  isoClass: IsoClass;
}

/** A segment holds two of the band's longest waves where the profile allows, m. */
const SEGMENT_LENGTH = 2 / ISO_BAND.low;
/** Taking a line out of each segment robs the values below this one. */
export const FIRST_SOUND_VALUE = 2;
const LEAST_OCTAVES = 2;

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
 * Fits the octaves of the standard's band, each with the same weight. The top half of the spectrum is left out, since
 * sampling folds shorter waves into it. Undefined when too little of the band is left.
 */
export function isoFit({ resolution, density }: Spectrum): IsoFit | undefined {
  const last = Math.min(Math.floor(ISO_BAND.high / resolution), (density.length - 1) / 2);
  const levels: number[] = [];
  for (let low = Math.max(Math.ceil(ISO_BAND.low / resolution), FIRST_SOUND_VALUE); low < last; low *= 2) {
    const flattened = density.slice(low, Math.min(2 * low, last + 1)).map((value, i) => {
      const relative = ((low + i) * resolution) / ISO_BAND.reference;
      return value * relative * relative;
    });
    levels.push(mean(flattened));
  }
  if (levels.length < LEAST_OCTAVES) return undefined;
  const logarithms = Float64Array.from(levels, log);
  const level = exp(mean(logarithms));
  const waviness = level > 0 ? 2 - fittedRise(logarithms) / Math.LN2 : null;
  return { level, waviness, isoClass: ISO_CLASSES.find((each) => level < classEnd(each)) ?? "H" };
}
