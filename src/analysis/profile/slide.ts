/** Slides one profile along another at a given scale, both ways round, to find where their slopes agree best. */
import { Fourier, powerOfTwoFrom } from "../../math/fourier.ts";
import { LEAST_CELLS, PLANE_SLOPE, type Overlay, type SlopeReader } from "./likeness.ts";

export interface Trial extends Overlay {
  /** The length on A over which heights were averaged. */
  cell: number;
  /** The correlation times the root of the cells that it rests on. */
  score: number;
}

/** The profiles must share this much of the shorter one. */
export const LEAST_OVERLAP = 0.4;

/** Gives Σ(x − x̄)² and x̄ for any run of the values. */
function spreadReader(values: Float64Array): (from: number, count: number) => { spread: number; mean: number } {
  const sums = new Float64Array(values.length + 1);
  const squares = new Float64Array(values.length + 1);
  for (let i = 0; i < values.length; i++) {
    sums[i + 1] = sums[i] + values[i];
    squares[i + 1] = squares[i] + values[i] * values[i];
  }
  return (from, count) => {
    const mean = (sums[from + count] - sums[from]) / count;
    const spread = squares[from + count] - squares[from] - count * mean * mean;
    return { spread: Math.max(spread, count * PLANE_SLOPE * PLANE_SLOPE), mean };
  };
}

/** `products` holds Σ a[i]·b[i + lag] for every lag, with the negative ones at its end. */
function bestLag(a: Float64Array, b: Float64Array, products: Float64Array): { lag: number; score: number } {
  const least = Math.max(LEAST_CELLS, Math.ceil(LEAST_OVERLAP * Math.min(a.length, b.length)));
  const readA = spreadReader(a);
  const readB = spreadReader(b);
  let best = { lag: 0, score: -Infinity };
  for (let lag = least - a.length; lag <= b.length - least; lag++) {
    const from = Math.max(0, -lag);
    const count = Math.min(a.length, b.length - lag) - from;
    const inA = readA(from, count);
    const inB = readB(from + lag, count);
    const covariance = products[lag < 0 ? lag + products.length : lag] - count * inA.mean * inB.mean;
    const score = covariance * Math.sqrt(count / (inA.spread * inB.spread));
    if (score > best.score) best = { lag, score };
  }
  return best;
}

export class Slider {
  private readonly a: SlopeReader;
  private readonly b: SlopeReader;
  private readonly transforms = new Map<number, Fourier>();

  constructor(a: SlopeReader, b: SlopeReader) {
    this.a = a;
    this.b = b;
  }

  /** The best overlay with B forward and the best with B reversed, or none if the cell is too long. */
  slide(scale: number, cell: number): Trial[] {
    const { a, b } = this;
    const cellsA = Math.floor(a.length / cell);
    const cellsB = Math.floor(b.length / (scale * cell));
    if (Math.min(cellsA, cellsB) <= LEAST_CELLS) return [];
    const slopesA = a.slopes(0, cell, cellsA);
    const forward = b.slopes(0, scale * cell, cellsB);
    const backward = b.slopes(b.length, -scale * cell, cellsB);
    const [forwardProducts, backwardProducts] = this.crossProducts(slopesA, forward, backward);
    const ahead = bestLag(slopesA, forward, forwardProducts);
    const astern = bestLag(slopesA, backward, backwardProducts);
    return [
      { cell, score: ahead.score, rate: scale, offset: ahead.lag * scale * cell },
      { cell, score: astern.score, rate: -scale, offset: b.length - astern.lag * scale * cell },
    ];
  }

  /** The cross-correlation is the inverse transform of Ā·B. Two real signals ride in B as its two parts. */
  private crossProducts(a: Float64Array, first: Float64Array, second: Float64Array): Float64Array[] {
    const size = powerOfTwoFrom(a.length + first.length);
    const fourier = this.transforms.get(size) ?? new Fourier(size);
    this.transforms.set(size, fourier);
    const [realA, imaginaryA, real, imaginary] = [a, [], first, second].map((values) => {
      const padded = new Float64Array(size);
      padded.set(values);
      return padded;
    });
    fourier.forward(realA, imaginaryA);
    fourier.forward(real, imaginary);
    for (let k = 0; k < size; k++) {
      const productReal = realA[k] * real[k] + imaginaryA[k] * imaginary[k];
      imaginary[k] = realA[k] * imaginary[k] - imaginaryA[k] * real[k];
      real[k] = productReal;
    }
    fourier.inverse(real, imaginary);
    return [real, imaginary];
  }
}
