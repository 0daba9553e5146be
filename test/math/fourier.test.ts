import { expect, it } from "vitest";
import { Fourier } from "../../src/math/fourier.ts";
import { seededRandom } from "../../src/math/random.ts";

it.each([1, 2, 8, 64])("gives the sums that define a transform of size %i, and undoes them", (size) => {
  const random = seededRandom(size);
  const [x, y] = [0, 1].map(() => Float64Array.from({ length: size }, () => random() - 0.5));
  const [real, imaginary] = [x.slice(), y.slice()];
  const fourier = new Fourier(size);
  fourier.forward(real, imaginary);
  for (let k = 0; k < size; k++) {
    const angle = (j) => (-2 * Math.PI * j * k) / size;
    const sum = (term) => x.reduce((total, _, j) => total + term(j), 0);
    expect(real[k]).toBeCloseTo(
      sum((j) => x[j] * Math.cos(angle(j)) - y[j] * Math.sin(angle(j))),
      11,
    );
    expect(imaginary[k]).toBeCloseTo(
      sum((j) => x[j] * Math.sin(angle(j)) + y[j] * Math.cos(angle(j))),
      11,
    );
  }
  fourier.inverse(real, imaginary);
  x.forEach((_, j) => expect(Math.hypot(real[j] - x[j], imaginary[j] - y[j])).toBeLessThan(1e-14));
});

it("turns one value of a square into its plane wave", () => {
  const [real, imaginary] = [new Float64Array(64), new Float64Array(64)];
  real[3 * 8 + 1] = 64;
  new Fourier(8).inverseSquare(real, imaginary);
  for (let i = 0; i < 64; i++) {
    const angle = (2 * Math.PI * ((i % 8) + 3 * Math.floor(i / 8))) / 8;
    expect(Math.hypot(real[i] - Math.cos(angle), imaginary[i] - Math.sin(angle))).toBeLessThan(1e-14);
  }
});
