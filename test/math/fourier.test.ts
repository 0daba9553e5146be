import { expect, it } from "vitest";
import { Fourier } from "../../src/math/fourier.ts";
import { log } from "../../src/math/portable.ts";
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

it("takes logarithms as the engine does, over the whole range", () => {
  const random = seededRandom(1);
  const values = Array.from({ length: 2000 }, (_, i) => 10 ** ((random() - 0.5) * (i % 2 ? 600 : 1)));
  for (const x of [...values, 1, 5e-324, Number.MAX_VALUE]) {
    expect(Math.abs(log(x) - Math.log(x))).toBeLessThanOrEqual(1e-15 * Math.abs(Math.log(x)));
  }
  expect([0, -1, Infinity, NaN].map(log)).toEqual([-Infinity, NaN, Infinity, NaN]);
});
