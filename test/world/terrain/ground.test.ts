import fc from "fast-check";
import { expect, it } from "vitest";
import { chunksOf } from "../../support/land.ts";
import { featureSchema } from "../../../src/world/terrain/features.ts";
import { Ground } from "../../../src/world/terrain/ground.ts";
import { SURFACE_NAMES } from "../../../src/world/terrain/surfaces.ts";

const land = chunksOf({ surface: "grass", gradeEast: 0.1, gradeNorth: -0.05 });
const groundWith = (...features) =>
  new Ground(
    land,
    features.map((feature) => featureSchema.parse(feature)),
  );
const metres = (reach) => fc.integer({ min: -reach * 1000, max: reach * 1000 }).map((mm) => mm / 1000 + 0.00031);
const hill = {
  type: "strip",
  x: -5,
  y: -4,
  heading: 0.7,
  width: 4,
  shoulder: 3,
  profile: [
    [0, 0],
    [10, 1],
    [14, 1],
    [20, 0],
  ],
};

it("is the scene's plane, across chunks and far from the origin", () => {
  const ground = groundWith();
  const onPlane = (x, y) => Math.abs(ground.heightAt(x, y) - (0.1 * x - 0.05 * y)) < 1e-9;
  fc.assert(fc.property(metres(50_000), metres(50_000), onPlane), { seed: 1 });
});

it("gives the normal that its own heights have", () => {
  const ground = groundWith(hill);
  const agrees = (x, y) => {
    const step = 1e-6;
    const slopeX = (ground.heightAt(x + step, y) - ground.heightAt(x, y)) / step;
    const slopeY = (ground.heightAt(x, y + step) - ground.heightAt(x, y)) / step;
    const { normalX, normalY, normalZ } = ground.at(x, y);
    return Math.hypot(normalX[0] / normalZ[0] + slopeX, normalY[0] / normalZ[0] + slopeY) < 1e-5;
  };
  fc.assert(fc.property(metres(12), metres(12), agrees), { seed: 1, numRuns: 500 });
});

it("takes the highest feature, and the last among equals", () => {
  const square = (size, surface) => ({
    type: "patch",
    surface,
    outline: [
      [-size, -size],
      [size, -size],
      [size, size],
      [-size, size],
    ],
  });
  const ground = groundWith({ type: "disc", radius: 1, height: 0.06 }, square(9, "asphalt"), square(3, "ice"));
  expect([0, 2, 5, 20].map((y) => SURFACE_NAMES[ground.at(0, y).surface[0]])).toEqual([
    "concrete",
    "ice",
    "asphalt",
    "grass",
  ]);
  expect(ground.heightAt(0, 0)).toBe(0.06);
});
