import fc from "fast-check";
import { expect, it } from "vitest";
import { factorise, solve } from "../../src/math/cholesky.ts";
import * as portable from "../../src/math/portable.ts";
import { fromAngles, pitchOf, rollOf, rotate, Rotation, unrotate, Vector, yawOf } from "../../src/math/space.ts";

const between = (low, high) => fc.integer({ min: 0, max: 2 ** 30 }).map((n) => low + ((high - low) * n) / 2 ** 30);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 2000 });

it.each([
  ["sin", 1e4],
  ["cos", 1e4],
  ["tan", 1.5],
  ["atan", 3],
  ["atan", 1e6],
  ["asin", 1],
  ["acos", 1],
  ["exp", 300],
])("%s agrees with the engine's to the last digits, up to ±%f", (name, reach) => {
  check(
    between(-reach, reach),
    (x) => Math.abs(portable[name](x) - Math[name](x)) <= 1e-15 * Math.max(1, Math.abs(Math[name](x))),
  );
});

it("takes logarithms as the engine does, near 1 and over the whole range", () => {
  const wide = between(-300, 300).map((exponent) => 10 ** exponent);
  check(
    fc.oneof(between(0.5, 2), wide, fc.constantFrom(1, 5e-324, Number.MAX_VALUE)),
    (x) => Math.abs(portable.log(x) - Math.log(x)) <= 1e-15 * Math.abs(Math.log(x)),
  );
  expect([0, -1, Infinity, NaN].map(portable.log)).toEqual([-Infinity, NaN, Infinity, NaN]);
});

it("raises to powers as the engine does", () => {
  const base = between(-6, 6).map((exponent) => 10 ** exponent);
  check(base, between(-4, 4), (x, power) => Math.abs(portable.pow(x, power) / x ** power - 1) < 3e-14);
  expect([portable.pow(0, 0.7), portable.pow(5, 0)]).toEqual([0, 1]);
});

it("finds atan2 in every quadrant and on the axes", () => {
  const part = fc.oneof(between(-5, 5), fc.constant(0));
  check(part, part, (y, x) => Math.abs(portable.atan2(y, x) - Math.atan2(y, x)) < 1e-15);
});

it("turns as ISO 8855 says: yaw to the left, pitch nose down, roll right side down", () => {
  const turned = (angles, ...v) => rotate(new Vector(), fromAngles(new Rotation(), ...angles), new Vector(...v));
  expect(turned([0, 0, 0.3], 1, 0, 0).y).toBeCloseTo(Math.sin(0.3), 12);
  expect(turned([0, 0.3, 0], 1, 0, 0).z).toBeCloseTo(-Math.sin(0.3), 12);
  expect(turned([0.3, 0, 0], 0, -1, 0).z).toBeCloseTo(-Math.sin(0.3), 12);
});

it("gets back the angles that a rotation was made from, and undoes it", () => {
  check(between(-3, 3), between(-1.5, 1.5), between(-3, 3), (roll, pitch, yaw) => {
    const q = fromAngles(new Rotation(), roll, pitch, yaw);
    const back = unrotate(new Vector(), q, rotate(new Vector(), q, new Vector(1, 2, 3)));
    const errors = [rollOf(q) - roll, pitchOf(q) - pitch, yawOf(q) - yaw, back.x - 1, back.y - 2, back.z - 3];
    return errors.every((error) => Math.abs(error) < 1e-12);
  });
});

it("solves a symmetric system", () => {
  const matrix = Float64Array.of(4, 12, -16, 12, 37, -43, -16, -43, 98);
  const column = Float64Array.of(4 + 24 - 48, 12 + 74 - 129, -16 - 86 + 294);
  factorise(matrix, 3);
  solve(matrix, 3, column);
  [1, 2, 3].forEach((value, i) => expect(column[i]).toBeCloseTo(value, 10));
});
