import { expect, it } from "vitest";
import { seededRandom } from "../../../../src/math/random.ts";
import { Relief } from "../../../../src/world/terrain/relief.ts";
import { roughnessCode, roughnessKindsSchema } from "../../../../src/world/terrain/roughness/kinds.ts";
import { RoughnessPatches } from "../../../../src/world/terrain/roughness/patches.ts";
import { NET_SIDE, synthesise } from "../../../../src/world/terrain/roughness/synthesis.ts";

const track = { type: "fractal", shortest: 0.5, longest: 5, rms: 0.02 };
const kinds = roughnessKindsSchema.parse({ track, other: { ...track, seed: 2 }, flat: { ...track, rms: 0 } });
const patches = new RoughnessPatches(kinds);
const netsOf = (name) => patches.patchesOf(roughnessCode(kinds, name));
const reliefAt = (x, y, name = "track") => patches.reliefAt(roughnessCode(kinds, name), x, y, new Relief());

/** Cox and de Boor's recursion, with a knot at every whole number. */
function basis(knot, degree, u) {
  if (degree === 0) return Number(u >= knot && u < knot + 1);
  return ((u - knot) * basis(knot, degree - 1, u) + (knot + degree + 1 - u) * basis(knot + 1, degree - 1, u)) / degree;
}

/** The rational sum with unit weights, over more control points than can matter. Point i's spline starts at knot i − 2. */
function nurbs({ spacing, net }, x, y) {
  const near = (u) => Array.from({ length: 8 }, (_, i) => Math.round(u / spacing) - 4 + i);
  const wrapped = (i) => ((i % NET_SIDE) + NET_SIDE) % NET_SIDE;
  let [sum, weights] = [0, 0];
  for (const j of near(y)) {
    for (const i of near(x)) {
      const weight = basis(i - 2, 3, x / spacing) * basis(j - 2, 3, y / spacing);
      sum += weight * net[wrapped(j) * NET_SIDE + wrapped(i)];
      weights += weight;
    }
  }
  return sum / weights;
}

it("gives the NURBS surface's height and slope, in every quadrant and on the seams", () => {
  const random = seededRandom(1);
  const height = (x, y) => netsOf("track").reduce((sum, patch) => sum + nurbs(patch, x, y), 0);
  const scattered = Array.from({ length: 100 }, () => [4000 * (random() - 0.5), 4000 * (random() - 0.5)]);
  const seams = netsOf("track").map(({ spacing }) => [NET_SIDE * spacing, -NET_SIDE * spacing]);
  const step = 1e-4;
  for (const [x, y] of [[0, 0], ...seams, ...scattered]) {
    const relief = reliefAt(x, y);
    expect(relief.height).toBeCloseTo(height(x, y), 11);
    expect(relief.slopeX).toBeCloseTo((height(x + step, y) - height(x - step, y)) / (2 * step), 6);
    expect(relief.slopeY).toBeCloseTo((height(x, y + step) - height(x, y - step)) / (2 * step), 6);
  }
});

it("makes three nets from a seed, and others from another", () => {
  const firstHeights = (name) => netsOf(name).map(({ net }) => net.subarray(0, 100).join());
  expect(netsOf("track").map(({ net }) => net.length)).toEqual([65_536, 65_536, 65_536]);
  expect(synthesise(kinds.track).map(({ net }) => net.subarray(0, 100).join())).toEqual(firstHeights("track"));
  firstHeights("other").forEach((heights, i) => expect(heights).not.toBe(firstHeights("track")[i]));
});

it.each(["smooth", "flat"])("adds nothing where it is %s", (name) => {
  expect(reliefAt(3.3, 4.4, name)).toMatchObject({ height: 0, slopeX: 0, slopeY: 0 });
});

it.each([
  [{ longest: 0.9 }, "from 2 to 512 times"],
  [{ longest: 300 }, "from 2 to 512 times"],
  [{ cutoff: 4 }, "no less than the longest"],
])("refuses %o", (change, message) => {
  expect(roughnessKindsSchema.safeParse({ track: { ...track, ...change } }).error.message).toContain(message);
});
