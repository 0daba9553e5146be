/** Makes the control nets of a roughness from its spectrum, by an inverse FFT. */
import { Fourier } from "../../../math/fourier.ts";
import { cos, hypot, pow, sin } from "../../../math/portable.ts";
import { mix, seededRandom } from "../../../math/random.ts";
import { evenOutClosedLines, type Waves } from "./closed-lines.ts";
import type { Roughness } from "./kinds.ts";
import { ringVariance, spectrumOf } from "./spectrum.ts";

/** Control points along a patch's side. */
export const NET_SIDE = 256;

export interface Patch {
  /** Between control points, m. */
  spacing: number;
  /** Their heights, east and then north, m. Float32, so that a shader gets the very same. */
  net: Float32Array;
}

/**
 * Each patch takes a part of the band's octaves, from the long end. The first holds most of the height, so its part is
 * the narrowest, which gives it the most of its longest waves. `cycles` is how many of its shortest waves fit in it.
 * They have four control points or more, and the counts differ so that the patches don't repeat together.
 */
const PARTS = [
  { from: 0, to: 0.25, cycles: 64 },
  { from: 0.25, to: 0.625, cycles: 62.3 },
  { from: 0.625, to: 1, cycles: 63.1 },
];

/** The waves from `fewest` to `most` cycles in the patch, of unit height and random phase. */
function randomWaves(fewest: number, most: number, random: () => number): Waves {
  const east: number[] = [];
  const north: number[] = [];
  const reach = Math.floor(most);
  for (let row = 0; row <= reach; row++) {
    for (let column = row === 0 ? 1 : -reach; column <= reach; column++) {
      const cycles = hypot(column, row);
      if (cycles < fewest || cycles >= most) continue;
      east.push(column);
      north.push(row);
    }
  }
  const phases = Float64Array.from(east, () => 2 * Math.PI * random());
  return {
    east: Int16Array.from(east),
    north: Int16Array.from(north),
    real: phases.map(cos),
    imaginary: phases.map(sin),
  };
}

/** Scales the waves of each ring to that ring's variance. A wave of height a has the variance a²/2. */
function fitRings({ real, imaginary }: Waves, rings: Uint8Array, variances: Float64Array): void {
  const held = new Float64Array(variances.length);
  for (let i = 0; i < rings.length; i++) held[rings[i]] += (real[i] * real[i] + imaginary[i] * imaginary[i]) / 2;
  for (let i = 0; i < rings.length; i++) {
    const gain = Math.sqrt(variances[rings[i]] / held[rings[i]]);
    real[i] *= gain;
    imaginary[i] *= gain;
  }
}

/** What a cubic B-spline keeps of a wave of so many cycles in the net: sinc⁴. */
function splineGain(cycles: number): number {
  const angle = (Math.PI * cycles) / NET_SIDE;
  const sinc = cycles === 0 ? 1 : sin(angle) / angle;
  return sinc * sinc * sinc * sinc;
}

/** The control net whose spline is the sum of the waves. */
function netOf(waves: Waves): Float64Array {
  const real = new Float64Array(NET_SIDE * NET_SIDE);
  const imaginary = new Float64Array(NET_SIDE * NET_SIDE);
  for (const [i, east] of waves.east.entries()) {
    const place = waves.north[i] * NET_SIDE + (east & (NET_SIDE - 1));
    const gain = (NET_SIDE * NET_SIDE) / (splineGain(east) * splineGain(waves.north[i]));
    real[place] = gain * waves.real[i];
    imaginary[place] = gain * waves.imaginary[i];
  }
  new Fourier(NET_SIDE).inverseSquare(real, imaginary);
  return real;
}

export function synthesise(roughness: Roughness): Patch[] {
  const spectrum = spectrumOf(roughness);
  if (spectrum.level === 0) return [];
  const frequencyAt = (share: number): number => spectrum.low * pow(spectrum.high / spectrum.low, share);
  return PARTS.map(({ from, to, cycles: most }, part) => {
    const side = most / frequencyAt(to);
    const fewest = side * frequencyAt(from);
    const waves = randomWaves(fewest, most, seededRandom(roughness.seed + mix(part)));
    // A ring is at least one cycle wide, so none is empty.
    const count = Math.floor(most - fewest);
    const width = (most - fewest) / count;
    const rings = Uint8Array.from(waves.east, (east, i) => (hypot(east, waves.north[i]) - fewest) / width);
    const variances = Float64Array.from({ length: count }, (_, ring) => {
      return ringVariance(spectrum, (fewest + ring * width) / side, (fewest + (ring + 1) * width) / side);
    });
    fitRings(waves, rings, variances);
    evenOutClosedLines(waves, most, () => fitRings(waves, rings, variances));
    return { spacing: side / NET_SIDE, net: Float32Array.from(netOf(waves)) };
  });
}
