/** The fast Fourier transform (Cooley and Tukey, radix 2), in place, with the same bits in every engine. */
import { cos, sin } from "./portable.ts";

/** The least power of two that is at least `count`. */
export function powerOfTwoFrom(count: number): number {
  let size = 1;
  while (size < count) size *= 2;
  return size;
}

/** Transforms of one size, which is a power of two. */
export class Fourier {
  readonly size: number;
  private readonly cosines: Float64Array;
  private readonly sines: Float64Array;
  /** For each index, the one that has its bits in reverse. */
  private readonly mirrors: Int32Array;

  constructor(size: number) {
    if (size !== powerOfTwoFrom(size)) throw new Error(`A transform's size must be a power of two, not ${size}.`);
    this.size = size;
    this.cosines = Float64Array.from({ length: size >> 1 }, (_, k) => cos((2 * Math.PI * k) / size));
    this.sines = Float64Array.from({ length: size >> 1 }, (_, k) => sin((2 * Math.PI * k) / size));
    this.mirrors = new Int32Array(size);
    for (let i = 1; i < size; i++) this.mirrors[i] = (this.mirrors[i >> 1] >> 1) | (i & 1 ? size >> 1 : 0);
  }

  /** X[k] = Σ x[j]·e^(−2πi·jk/N). */
  forward(real: Float64Array, imaginary: Float64Array): void {
    const { size, cosines, sines } = this;
    this.reverseBits(real);
    this.reverseBits(imaginary);
    for (let half = 1; half < size; half *= 2) {
      const stride = size / (2 * half);
      for (let block = 0; block < size; block += 2 * half) {
        for (let even = block, turn = 0; even < block + half; even++, turn += stride) {
          const odd = even + half;
          const c = cosines[turn];
          const s = sines[turn];
          const turnedReal = real[odd] * c + imaginary[odd] * s;
          const turnedImaginary = imaginary[odd] * c - real[odd] * s;
          real[odd] = real[even] - turnedReal;
          imaginary[odd] = imaginary[even] - turnedImaginary;
          real[even] += turnedReal;
          imaginary[even] += turnedImaginary;
        }
      }
    }
  }

  /** x[j] = Σ X[k]·e^(2πi·jk/N) / N. Swapping the real and imaginary parts turns the exponent's sign. */
  inverse(real: Float64Array, imaginary: Float64Array): void {
    this.forward(imaginary, real);
    const share = 1 / this.size;
    for (let i = 0; i < this.size; i++) {
      real[i] *= share;
      imaginary[i] *= share;
    }
  }

  /** The inverse in two dimensions, of `size` rows that lie end to end. */
  inverseSquare(real: Float64Array, imaginary: Float64Array): void {
    const { size } = this;
    for (let pass = 0; pass < 2; pass++) {
      for (let start = 0; start < real.length; start += size) {
        this.inverse(real.subarray(start, start + size), imaginary.subarray(start, start + size));
      }
      this.transpose(real);
      this.transpose(imaginary);
    }
  }

  private transpose(values: Float64Array): void {
    const { size } = this;
    for (let row = 1; row < size; row++) {
      for (let column = 0; column < row; column++) {
        const value = values[row * size + column];
        values[row * size + column] = values[column * size + row];
        values[column * size + row] = value;
      }
    }
  }

  private reverseBits(values: Float64Array): void {
    const { mirrors } = this;
    for (let i = 1; i < mirrors.length; i++) {
      const mirror = mirrors[i];
      if (i >= mirror) continue;
      const value = values[i];
      values[i] = values[mirror];
      values[mirror] = value;
    }
  }
}
