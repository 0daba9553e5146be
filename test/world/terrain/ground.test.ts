import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { groundLayersOf } from "../../../src/world/scene/ground-layers.ts";
import { loadSetup } from "../../../src/world/scene/setup.ts";
import { roughnessNames } from "../../../src/world/terrain/roughness/kinds.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { chunksOf } from "../../support/land.ts";
import { featureSchema } from "../../../src/world/terrain/features.ts";
import { Ground } from "../../../src/world/terrain/ground.ts";
import { SURFACE_NAMES } from "../../../src/world/terrain/surfaces.ts";

const setup = loadSetup(diskFiles, { scene: "proving-ground" });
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

const hasOwnNormal = (ground) => (x, y) => {
  const step = 1e-7;
  const slopeX = (ground.heightAt(x + step, y) - ground.heightAt(x, y)) / step;
  const slopeY = (ground.heightAt(x, y + step) - ground.heightAt(x, y)) / step;
  const { normalX, normalY, normalZ } = ground.at(x, y);
  return Math.hypot(normalX[0] / normalZ[0] + slopeX, normalY[0] / normalZ[0] + slopeY) < 1e-5;
};

it("gives the normal that its own heights have", () => {
  fc.assert(fc.property(metres(12), metres(12), hasOwnNormal(groundWith(hill))), { seed: 1, numRuns: 500 });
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

describe("where coverings meet the land", () => {
  const track = { type: "track", width: 4, roughness: "iso-e", surface: "gravel" };
  // prettier-ignore
  const features = [
    { ...track, points: [[-10, -3], [0, 1], [30, -6]] },
    { type: "patch", surface: "snow", soilDepth: 0.4, outline: [[2, -9], [9, -8], [8, 9], [3, 7]] },
    { ...hill, y: 3 },
  ].map((feature) => featureSchema.parse(feature));
  const ground = new Ground(chunksOf({ surface: "sand", roughness: "iso-d" }), features, groundLayersOf(setup));

  it("each has its own surface, roughness and soil", () => {
    const kinds = roughnessNames({});
    const at = (x, y) => {
      const { surface, roughness, roughnessShare, soilDepth } = ground.at(x, y);
      return [SURFACE_NAMES[surface[0]], kinds[roughness[0]], roughnessShare[0], soilDepth[0]];
    };
    expect(at(-5, -20)).toEqual(["sand", "iso-d", 1, 0.5]);
    expect(at(20, -3)).toEqual(["gravel", "iso-e", 1, 0]);
    expect(at(5.5, -5)).toEqual(["snow", "smooth", 0, 0.4]);
  });

  it("neither the surface nor the firm base has a step", () => {
    for (const y of [-7, -2.5, 0.3, 6]) {
      let last;
      for (let x = -15; x < 35; x += 0.002) {
        const { height, soilDepth } = ground.at(x, y);
        if (last) expect(Math.max(Math.abs(height[0] - last[0]), Math.abs(soilDepth[0] - last[1]))).toBeLessThan(0.003);
        last = [height[0], soilDepth[0]];
      }
    }
  });

  it("the normal is that of the heights", () => {
    fc.assert(fc.property(metres(12), metres(12), hasOwnNormal(ground)), { seed: 1, numRuns: 500 });
  });
});

it("names the place of a roughness that the scene doesn't have", () => {
  const set = { "scene.terrain.roughness": "iso-z" };
  expect(() => loadSetup(diskFiles, { scene: "proving-ground", set })).toThrow(/terrain.roughness: no roughness is/);
});
