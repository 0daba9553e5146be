/** Parts a profile's roughness from its hills. */
import { riseAtStart, withoutLine } from "../../math/fit.ts";
import { Fourier, powerOfTwoFrom } from "../../math/fourier.ts";
import { lerp } from "../../math/scalar.ts";
import type { Profile } from "../../world/profile/profile.ts";
import { detrendingGain } from "../../world/profile/standards.ts";

/** The filter's response to a kink has died away after this many cutoff wavelengths. */
const MARGIN_WAVELENGTHS = 4;

/** The heights that would come before the first, nearest first: their mirror image, tilted to carry the grade on. */
function continuation(heights: Float64Array, count: number, fitted: number): Float64Array {
  const rise = riseAtStart(heights.subarray(0, fitted));
  return Float64Array.from({ length: count }, (_, i) => heights[i + 1] - 2 * rise * (i + 1));
}

/** The heights without their wavelengths longer than `cutoff`. Nothing is shifted along the track. */
export function detrended({ heights, spacing }: Profile, cutoff: number): Float64Array {
  const level = withoutLine(heights);
  const wave = Math.max(2, Math.round(cutoff / spacing));
  const margin = Math.min(MARGIN_WAVELENGTHS * wave, level.length - 1);
  const count = level.length + 2 * margin;
  const fourier = new Fourier(powerOfTwoFrom(count));
  const { size } = fourier;
  const real = new Float64Array(size);
  const imaginary = new Float64Array(size);
  real.set(continuation(level, margin, wave).reverse());
  real.set(level, margin);
  real.set(continuation(level.toReversed(), margin, wave), margin + level.length);
  // The transform joins the ends in a ring, so a line leads from the last height back to the first.
  for (let i = count; i < size; i++) real[i] = lerp(real[count - 1], real[0], (i - count + 1) / (size - count + 1));
  fourier.forward(real, imaginary);
  for (let k = 0; k < size; k++) {
    const passed = k === 0 ? 0 : detrendingGain((size * spacing) / Math.min(k, size - k), cutoff);
    real[k] *= passed;
    imaginary[k] *= passed;
  }
  fourier.inverse(real, imaginary);
  return real.slice(margin, margin + level.length);
}
