/** Makes the control nets of a roughness from its spectrum, by an inverse FFT. */
import { Fourier } from "../../../math/fourier.ts";
import { cos, hypot, pow, sin } from "../../../math/portable.ts";
import { mix, seededRandom } from "../../../math/random.ts";
import { evenOutClosedLines, type Waves } from "./closed-lines.ts";
import type { Roughness } from "./kinds.ts";
import { countedShare, ringVariance, spectrumOf, type ProfileSpectrum } from "./spectrum.ts";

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

/** The waves from `fewest` to `most` cycles in a patch of this side, with random phases. */
function randomWaves(spectrum: ProfileSpectrum, side: number, fewest: number, most: number, seed: number): Waves {
  // A ring is at least one cycle wide, so none is empty.
  const members = new Float64Array(Math.floor(most - fewest));
  const width = (most - fewest) / members.length;
  const east: number[] = [];
  const north: number[] = [];
  const rings: number[] = [];
  const reach = Math.floor(most);
  for (let row = 0; row <= reach; row++) {
    for (let column = row === 0 ? 1 : -reach; column <= reach; column++) {
      const ring = Math.floor((hypot(column, row) - fewest) / width);
      if (ring < 0 || ring >= members.length) continue;
      east.push(column);
      north.push(row);
      rings.push(ring);
      members[ring]++;
    }
  }
  // The waves of a ring share its variance, and a wave of height a has the variance a²/2.
  const squares = members.map((count, ring) => {
    const inner = fewest + ring * width;
    return (2 * ringVariance(spectrum, inner / side, (inner + width) / side)) / count;
  });
  const due = Float64Array.from(rings, (ring) => squares[ring]);
  const random = seededRandom(seed);
  const phases = due.map(() => 2 * Math.PI * random());
  const real = phases.map((phase, i) => Math.sqrt(due[i]) * cos(phase));
  const imaginary = phases.map((phase, i) => Math.sqrt(due[i]) * sin(phase));
  return {
    fewest,
    most,
    east: Int16Array.from(east),
    north: Int16Array.from(north),
    real,
    imaginary,
    due,
    rings: Uint8Array.from(rings),
  };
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
    const waves = randomWaves(spectrum, side, side * frequencyAt(from), most, roughness.seed + mix(part));
    evenOutClosedLines(waves, (cycles) => countedShare(spectrum, cycles / side));
    return { spacing: side / NET_SIDE, net: Float32Array.from(netOf(waves)) };
  });
}
