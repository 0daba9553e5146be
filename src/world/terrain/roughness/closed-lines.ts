/**
 * Evens out the lines that close on themselves.
 *
 * A line that runs p tiles east for q tiles north soon repeats, so it never meets the rest of the tile. However long it
 * is, its RMS stays a small sample's, up to 25% off. And these are the very lines that courses are laid along.
 *
 * Along such a line, the wave (east, north) is harmonic j = p·east + q·north. The waves that share a j beat against each
 * other from one line to its neighbour, so a transform across them gives that harmonic on every parallel line. There
 * each octave of harmonics is scaled toward its mean over the lines. A direction's change is small and hardly touches
 * the other directions, so a few rounds settle them all.
 */
import { Fourier, powerOfTwoFrom } from "../../../math/fourier.ts";
import { mean } from "../../../math/fit.ts";
import { hypot } from "../../../math/portable.ts";

/** One of each pair of opposite waves. Its height is the real part of (real + i·imaginary)·e^(i·phase). */
export interface Waves {
  /** Cycles in the tile. */
  east: Int16Array;
  north: Int16Array;
  real: Float64Array;
  imaginary: Float64Array;
}

/** With their mirror images and quarter turns, these are all the directions that close within five tiles. */
const SLANTS = [
  [2, 1],
  [3, 1],
  [3, 2],
  [4, 1],
  [4, 3],
];
const DIRECTIONS = [
  ...SLANTS.flatMap(([p, q]) => [
    [p, q],
    [p, -q],
    [q, p],
    [q, -p],
  ]),
  [1, 1],
  [1, -1],
  [1, 0],
  [0, 1],
];
const OCTAVES = 4;
const ROUNDS = 3;

function evenOutDirection(waves: Waves, most: number, p: number, q: number): void {
  const tiles = hypot(p, q);
  const harmonics = Math.floor(most * tiles) + 1;
  const lines = powerOfTwoFrom((3 * most) / tiles);
  const fourier = new Fourier(lines);
  const real = new Float64Array(harmonics * lines);
  const imaginary = new Float64Array(harmonics * lines);
  const count = waves.east.length;
  const places = new Int32Array(count);
  // A wave that runs against the line is taken as its opposite, which is its conjugate.
  const senses = new Int8Array(count);
  for (let i = 0; i < count; i++) {
    const along = p * waves.east[i] + q * waves.north[i];
    senses[i] = along < 0 ? -1 : 1;
    const across = Math.floor((senses[i] * (p * waves.north[i] - q * waves.east[i])) / (p * p + q * q));
    places[i] = Math.abs(along) * lines + (across & (lines - 1));
    real[places[i]] = waves.real[i];
    imaginary[places[i]] = senses[i] * waves.imaginary[i];
  }
  const harmonic = (values: Float64Array, j: number): Float64Array => values.subarray(j * lines, (j + 1) * lines);
  for (let octave = 1, end = harmonics; octave <= OCTAVES; octave++, end >>= 1) {
    const first = octave < OCTAVES ? end >> 1 : 1;
    const power = new Float64Array(lines);
    for (let j = first; j < end; j++) {
      fourier.forward(harmonic(real, j), harmonic(imaginary, j));
      for (let line = 0, at = j * lines; line < lines; line++, at++) {
        power[line] += real[at] * real[at] + imaginary[at] * imaginary[at];
      }
    }
    const usual = mean(power);
    const gains = power.map((own) => Math.sqrt(usual / own));
    for (let j = first; j < end; j++) {
      for (let line = 0, at = j * lines; line < lines; line++, at++) {
        real[at] *= gains[line];
        imaginary[at] *= gains[line];
      }
      fourier.inverse(harmonic(real, j), harmonic(imaginary, j));
    }
  }
  for (let i = 0; i < count; i++) {
    waves.real[i] = real[places[i]];
    waves.imaginary[i] = senses[i] * imaginary[places[i]];
  }
}

/** No wave has more than `most` cycles in the tile. `restore` is called after each round, to mend the spectrum. */
export function evenOutClosedLines(waves: Waves, most: number, restore: () => void): void {
  for (let round = 0; round < ROUNDS; round++) {
    for (const [p, q] of DIRECTIONS) evenOutDirection(waves, most, p, q);
    restore();
  }
}
