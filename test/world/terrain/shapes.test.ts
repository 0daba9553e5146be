import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Ground } from "../../../src/world/terrain/ground.ts";
import { generatedLand } from "../../../src/world/terrain/generated-land.ts";
import { shapeSchema } from "../../../src/world/terrain/shapes.ts";
import { terrainSchema } from "../../../src/world/terrain/terrain.ts";
import { chunksOf } from "../../support/land.ts";

const groundWith = (shape) => new Ground(chunksOf(), [], { shapes: [shapeSchema.parse(shape)] });
const near = (...values) => values.map((value) => expect.closeTo(value, 9));

/** Each with heights at [x, y]. */
// prettier-ignore
const SHAPES = [
  [{ type: "bump", length: 4, height: 0.2 }, [[0, 0, 0], [1, 0, 0.1], [2, 3, 0.2], [2, 3.5, 0.1], [2, 4, 0]]],
  [{ type: "pothole", radius: 2, depth: 0.3 }, [[0, 0, -0.3], [0.6, -0.8, -0.15], [2, 0, 0], [5, 0, 0]]],
  [{ type: "ramp", length: 5, height: 1, top: 2, descent: 4 }, [[2.5, 0, 0.5], [6, 1, 1], [10, 0, 0.25], [11, 0, 0]]],
  [{ type: "slope", length: 12, grade: 0.3, transition: 4 }, [[6, 2, 0.6], [6, -1, -0.3], [2, 2, 0.3], [12, 2, 0]]],
  [{ type: "moguls", length: 11, wavelength: 4, height: 0.3 }, [[2, 1, 0.3], [2, -1, 0], [4, -1, 0.3], [10, 1, 0]]],
  [{ type: "moguls", length: 8, wavelength: 4, height: 0.3, staggered: false }, [[2, 1, 0.3], [6, -1, 0.3], [4, 0, 0]]],
];

describe.each(SHAPES)("%o", (shape, heights) => {
  it("has the heights that it was given", () => {
    const ground = groundWith(shape);
    expect(heights.map(([x, y]) => ground.heightAt(x, y))).toEqual(near(...heights.map(([, , z]) => z)));
  });

  it("has no step, and gives the normal of its own heights", () => {
    const ground = groundWith({ ...shape, x: -3, y: -2, ...(shape.type === "pothole" ? {} : { heading: 0.6 }) });
    let worstRise = 0;
    for (let x = -8; x < 12; x += 0.002) {
      for (const y of [-2.3, 0.5, 3]) {
        worstRise = Math.max(worstRise, Math.abs(ground.heightAt(x + 0.002, y) - ground.heightAt(x, y)));
      }
    }
    expect(worstRise).toBeLessThan(0.005);
    const metres = fc.integer({ min: -6000, max: 9000 }).map((mm) => mm / 1000 + 0.00031);
    const agrees = (x, y) => {
      const slopeX = (ground.heightAt(x + 1e-7, y) - ground.heightAt(x, y)) / 1e-7;
      const slopeY = (ground.heightAt(x, y + 1e-7) - ground.heightAt(x, y)) / 1e-7;
      const { normalX, normalY, normalZ } = ground.at(x, y);
      return Math.hypot(normalX[0] / normalZ[0] + slopeX, normalY[0] / normalZ[0] + slopeY) < 1e-5;
    };
    fc.assert(fc.property(metres, metres, agrees), { seed: 1, numRuns: 300 });
  });
});

describe("hills", () => {
  const landOf = (hills) => generatedLand({ terrain: terrainSchema.parse({ hills }), roughness: {} });

  it("are the same for a seed, and others for another", () => {
    const [first, again, other] = [1, 1, 2].map((seed) => landOf({ seed }).load(0, -3, 8).heights);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it("meet at the edges of chunks, and have the same heights on a coarser level", () => {
    const land = landOf({});
    const [west, east, coarse] = [land.load(0, -1, 0), land.load(0, 0, 0), land.load(1, 0, 0)];
    const side = west.cells + 1;
    for (let row = 0; row < side; row++) expect(west.heights[row * side + west.cells]).toBe(east.heights[row * side]);
    expect(coarse.heights[5 * side + 7]).toBe(east.heights[10 * side + 14]);
  });

  it("are about as high and as far apart as was asked", () => {
    const ground = new Ground(chunksOf({ hills: { height: 20, wavelength: 100, octaves: 1 } }), []);
    const line = Array.from({ length: 4000 }, (_, i) => ground.heightAt(2 * i, 17));
    const tops = line.filter((height, i) => height > line[i - 1] && height >= line[i + 1]);
    const valleys = line.filter((height, i) => height < line[i - 1] && height <= line[i + 1]);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    expect(Math.abs(8000 / tops.length / 100 - 1)).toBeLessThan(0.2);
    expect(Math.abs((mean(tops) - mean(valleys)) / 20 - 1)).toBeLessThan(0.2);
  });
});
