/** Makes the control nets of a roughness from its spectrum, by an inverse FFT. */
import { Fourier } from "../../../math/fourier.ts";
import { cos, hypot, log, pow, sin } from "../../../math/portable.ts";
import { mix, seededRandom } from "../../../math/random.ts";
import type { Roughness } from "./kinds.ts";

/** Control points along a patch's side. */
export const NET_SIDE = 256;

/** A band is split among patches, each for wavelengths within this ratio. So there are at most three. */
const PATCH_BAND = 8;
const POINTS_PER_WAVE = 4;

export interface Patch {
  /** Between control points, m. */
  spacing: number;
  /** Their heights, east and then north, m. Float32, so that a shader gets the very same. */
  net: Float32Array;
}

interface Spectrum {
  /** The band, cycles/m. */
  low: number;
  high: number;
  /** A profile's density falls as frequency to this power. */
  exponent: number;
  rms: number;
}

function spectrumOf(roughness: Roughness): Spectrum {
  if (roughness.type === "fractal") {
    const { shortest, longest, dimension, rms } = roughness;
    return { low: 1 / longest, high: 1 / shortest, exponent: 7 - 2 * dimension, rms };
  }
  const level = 16e-6 * (1 << (2 * "ABCDEFGH".indexOf(roughness.class)));
  return { low: 0.011, high: 2.83, exponent: 2, rms: Math.sqrt((level * 0.01 * Math.PI) / 2 / 0.011) };
}

/** What a cubic B-spline keeps of a wave of k cycles in the net: sinc⁴. */
function splineGain(k: number): number {
  const angle = (Math.PI * k) / NET_SIDE;
  const sinc = k === 0 ? 1 : sin(angle) / angle;
  return sinc * sinc * sinc * sinc;
}

function inverseTransform(real: Float64Array, imaginary: Float64Array): void {
  const fourier = new Fourier(NET_SIDE);
  for (let pass = 0; pass < 2; pass++) {
    for (let start = 0; start < real.length; start += NET_SIDE) {
      fourier.inverse(real.subarray(start, start + NET_SIDE), imaginary.subarray(start, start + NET_SIDE));
    }
    for (const values of [real, imaginary]) {
      values.set(values.map((_, i) => values[(i % NET_SIDE) * NET_SIDE + Math.floor(i / NET_SIDE)]));
    }
  }
}

export function synthesise(roughness: Roughness): Patch[] {
  const { low, high, exponent, rms } = spectrumOf(roughness);
  const count = Math.ceil(log(high / low) / log(PATCH_BAND) - 1e-9);
  const ratio = pow(high / low, 1 / count);
  let variance = 0;
  const patches = Array.from({ length: count }, (_, layer) => {
    const random = seededRandom(roughness.seed + mix(layer));
    const bottom = low * pow(ratio, layer);
    const spacing = 1 / (POINTS_PER_WAVE * bottom * ratio);
    const resolution = 1 / (NET_SIDE * spacing);
    const real = new Float64Array(NET_SIDE * NET_SIDE);
    const imaginary = new Float64Array(NET_SIDE * NET_SIDE);
    for (let north = 0; north < NET_SIDE / 2; north++) {
      for (let east = north === 0 ? 1 : 1 - NET_SIDE / 2; east < NET_SIDE / 2; east++) {
        const frequency = hypot(east, north) * resolution;
        if (frequency < bottom || frequency >= bottom * ratio) continue;
        const amplitude = pow(frequency, -(exponent + 1) / 2) * resolution;
        const phase = 2 * Math.PI * random();
        const control = (amplitude * NET_SIDE * NET_SIDE) / (splineGain(east) * splineGain(north));
        real[north * NET_SIDE + (east & (NET_SIDE - 1))] = control * cos(phase);
        imaginary[north * NET_SIDE + (east & (NET_SIDE - 1))] = control * sin(phase);
        variance += (amplitude * amplitude) / 2;
      }
    }
    inverseTransform(real, imaginary);
    return { spacing, real };
  });
  const scale = rms / Math.sqrt(variance);
  return patches.map(({ spacing, real }) => ({ spacing, net: Float32Array.from(real, (height) => height * scale) }));
}
