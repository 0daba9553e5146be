/**
 * Evens out the lines that close on themselves.
 *
 * A line that runs p tiles east for q tiles north soon repeats, so it never meets the rest of the tile. However long it
 * is, its RMS stays a small sample's, up to 18% off. And these are the very lines that courses are laid along.
 *
 * Along such a line, the wave (east, north) is harmonic j = p·east + q·north. The waves that share a j beat against each
 * other from one line to the next, so a transform across them gives that harmonic on every parallel line. There each
 * run of harmonics is scaled to the power that is due to it. A direction's change is small and hardly touches the other
 * directions, so a few rounds settle them all.
 */
import { Fourier, powerOfTwoFrom } from "../../../math/fourier.ts";
import { hypot, pow } from "../../../math/portable.ts";

/** One of each pair of opposite waves. Its height is the real part of (real + i·imaginary)·e^(i·phase). */
export interface Waves {
  /** Cycles in the tile: the band that the waves fill, and then the parts of each. */
  fewest: number;
  most: number;
  east: Int16Array;
  north: Int16Array;
  real: Float64Array;
  imaginary: Float64Array;
  /** What the spectrum asks of real² + imaginary², m². */
  due: Float64Array;
  /** Which ring of like frequencies each is in. */
  rings: Uint8Array;
}

/** The share of a harmonic's power that counts in the RMS, by its cycles in one tile's length. */
type Weighting = (cycles: number) => number;

/** With their mirror images and quarter turns, these are the slants that close within five tiles. */
// prettier-ignore
const SLANTS = [[4, 3], [4, 1], [3, 2], [3, 1], [2, 1]].flatMap(([p, q]) => [[p, q], [p, -q], [q, p], [q, -p]]);
// prettier-ignore
const COMPASS = [[1, 1], [1, -1], [0, 1], [1, 0]];
/** The shortest lines start furthest off, so they get the most rounds, and the last word. */
const ROUNDS = [COMPASS, SLANTS, COMPASS, SLANTS, COMPASS, COMPASS, COMPASS];
/** Shares of the band's octaves at which the harmonics are parted into runs, so that the slope holds too. */
const RUN_ENDS = [0.2, 0.6];

/** The harmonics of one direction. Each has a row, which holds its waves, or once transformed its value on each line. */
class Harmonics {
  private readonly fourier: Fourier;
  private readonly real: Float64Array;
  private readonly imaginary: Float64Array;
  private readonly due: Float64Array;
  private readonly places: Int32Array;
  /** A wave that runs against the line is taken as its opposite, which is its conjugate. */
  private readonly senses: Int8Array;

  constructor(waves: Waves, p: number, q: number, count: number) {
    const lines = powerOfTwoFrom((3 * waves.most) / hypot(p, q));
    this.fourier = new Fourier(lines);
    this.real = new Float64Array(count * lines);
    this.imaginary = new Float64Array(count * lines);
    this.due = new Float64Array(count);
    this.places = new Int32Array(waves.east.length);
    this.senses = new Int8Array(waves.east.length);
    for (let i = 0; i < waves.east.length; i++) {
      const along = p * waves.east[i] + q * waves.north[i];
      const sense = along < 0 ? -1 : 1;
      const across = Math.floor((sense * (p * waves.north[i] - q * waves.east[i])) / (p * p + q * q));
      const place = sense * along * lines + (across & (lines - 1));
      this.real[place] = waves.real[i];
      this.imaginary[place] = sense * waves.imaginary[i];
      this.due[sense * along] += waves.due[i];
      this.places[i] = place;
      this.senses[i] = sense;
    }
  }

  evenOut(first: number, end: number, weightOf: (harmonic: number) => number): void {
    const { fourier, real, imaginary } = this;
    const lines = fourier.size;
    const row = (values: Float64Array, j: number): Float64Array => values.subarray(j * lines, (j + 1) * lines);
    const powers = new Float64Array(lines);
    let due = 0;
    for (let j = first; j < end; j++) {
      const weight = weightOf(j);
      due += weight * this.due[j];
      fourier.forward(row(real, j), row(imaginary, j));
      for (let line = 0, at = j * lines; line < lines; line++, at++) {
        powers[line] += weight * (real[at] * real[at] + imaginary[at] * imaginary[at]);
      }
    }
    // The square root would be exact, but part of the change is dropped later. The power ¾ makes up for that.
    const gains = powers.map((power) => Math.sqrt((due / power) * Math.sqrt(due / power)));
    for (let j = first; j < end; j++) {
      for (let line = 0, at = j * lines; line < lines; line++, at++) {
        real[at] *= gains[line];
        imaginary[at] *= gains[line];
      }
      fourier.inverse(row(real, j), row(imaginary, j));
    }
  }

  /** What the scaling spread outside the band is dropped. */
  writeTo(waves: Waves): void {
    for (let i = 0; i < this.places.length; i++) {
      waves.real[i] = this.real[this.places[i]];
      waves.imaginary[i] = this.senses[i] * this.imaginary[this.places[i]];
    }
  }
}

function evenOutDirection(waves: Waves, p: number, q: number, weighting: Weighting): void {
  const { fewest, most } = waves;
  const tiles = hypot(p, q);
  const count = Math.floor(most * tiles) + 1;
  const edges = [1, ...RUN_ENDS.map((share) => Math.round(tiles * fewest * pow(most / fewest, share))), count];
  const harmonics = new Harmonics(waves, p, q, count);
  for (let run = 1; run < edges.length; run++) {
    harmonics.evenOut(edges[run - 1], edges[run], (harmonic) => weighting(harmonic / tiles));
  }
  harmonics.writeTo(waves);
}

/** Gives each ring its due again, so that all the other directions keep the spectrum. */
function restoreRings({ real, imaginary, due, rings, most }: Waves): void {
  const asked = new Float64Array(Math.ceil(most));
  const held = new Float64Array(asked.length);
  for (let i = 0; i < rings.length; i++) {
    asked[rings[i]] += due[i];
    held[rings[i]] += real[i] * real[i] + imaginary[i] * imaginary[i];
  }
  for (let i = 0; i < rings.length; i++) {
    const gain = Math.sqrt(asked[rings[i]] / held[rings[i]]);
    real[i] *= gain;
    imaginary[i] *= gain;
  }
}

export function evenOutClosedLines(waves: Waves, weighting: Weighting): void {
  for (const directions of ROUNDS) {
    for (const [p, q] of directions) evenOutDirection(waves, p, q, weighting);
    restoreRings(waves);
  }
}
