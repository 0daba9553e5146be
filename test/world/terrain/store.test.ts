import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/math/random.ts";
import { chunksByQuarters, chunksFromNorth } from "../../../src/world/terrain/store/grid.ts";
import { openTerrainFile } from "../../../src/world/terrain/store/reader.ts";
import { inMemory } from "../../support/elevation.ts";
import { written } from "../../support/terrain-file.ts";

const INCH = 0.0254;

const open = (bytes: Uint8Array) => openTerrainFile(inMemory(bytes));
const hills = (i: number, j: number) => 2 * Math.sin(i / 23) * Math.cos(j / 31);

describe("a terrain file", () => {
  it("holds CAL's 10-inch cells, 1-inch steps and both codes in under 2 bytes a sample, with all levels", () => {
    const random = seededRandom(1);
    const sample = (i: number, j: number) => [
      hills(i, j) + 4 * INCH * random(),
      (i >> 2) % 16,
      Math.floor(16 * random()),
    ];
    const bytes = written(513, sample, { cellEast: 10 * INCH, cellNorth: 10 * INCH, heightStep: INCH });
    expect(bytes.length / 513 ** 2).toBeLessThan(2);
  });

  it("gives back codes and gaps exactly, and heights within half a step across cliffs of 200 km", async () => {
    const height = (i: number, j: number) =>
      i % 7 === 3 && j % 5 === 0 ? NaN : ((i + j) % 2 ? -99_990 : 99_990) + hills(i, j);
    const file = await open(written(129, (i, j) => [height(i, j), i % 16, j % 16], { heightStep: 0.00001 }));
    const { heights, traction, bumpiness } = await file.chunk(0, { column: 0, row: 0 });
    const wrong = [...heights].filter((found, k) => {
      const [i, j] = [k % 129, Math.floor(k / 129)];
      const isRight = Number.isNaN(height(i, j)) ? Number.isNaN(found) : Math.abs(found - height(i, j)) < 0.0000051;
      return !isRight || traction[k] !== i % 16 || bumpiness[k] !== j % 16;
    });
    expect(wrong).toEqual([]);
  });

  it.each([chunksFromNorth, chunksByQuarters])(
    "shares edges, and coarse samples, to the bit (order %#)",
    async (order) => {
      const file = await open(written(300, (i, j) => [i + hills(i, j)], {}, order));
      const at = async (level: number, column: number, row: number, i: number, j: number) =>
        (await file.chunk(level, { column, row })).heights[j * 129 + i];
      expect(file.levels).toBe(3);
      expect(await at(0, 0, 1, 128, 17)).toBe(await at(0, 1, 1, 0, 17));
      expect(await at(0, 1, 0, 17, 128)).toBe(await at(0, 1, 1, 17, 0));
      expect(await at(2, 0, 0, 70, 33)).toBeCloseTo(280 + hills(280, 132), 3);
      expect(await at(2, 0, 0, 70, 33)).toBe(await at(0, 2, 1, 24, 4));
      expect(await at(1, 1, 0, 12, 66)).toBe(await at(0, 2, 1, 24, 4));
      expect(await at(0, -1, 1, 0, 0)).toBeNaN();
    },
  );

  it("reads one small range for a chunk", async () => {
    const source = inMemory(written(513, (i, j) => [hills(i, j)]));
    const file = await openTerrainFile(source);
    const opening = source.reads.splice(0);
    await file.chunk(0, { column: 2, row: 1 });
    expect(opening.reduce((sum, length) => sum + length)).toBeLessThan(1000);
    expect(source.reads).toHaveLength(1);
    expect(source.reads[0]).toBeLessThan(source.size / 16);
  });

  it("notices a cut at any length, and a change to any byte", async () => {
    const bytes = written(5, (i, j) => [hills(i, j)]);
    const verify = async (changed: Uint8Array) => (await open(changed)).verify();
    await verify(bytes);
    for (let at = 0; at < bytes.length; at++) {
      if (at >= 8) await expect(verify(bytes.subarray(0, at))).rejects.toThrow("cut short");
      const changed = bytes.map((byte, i) => (i === at ? byte ^ 1 : byte));
      await expect(verify(changed)).rejects.toMatchObject({ name: "InputError" });
    }
  });

  it("refuses a later version by name", async () => {
    const bytes = written(2, () => [0]);
    bytes[8] = 2;
    await expect(open(bytes)).rejects.toThrow("version 2, and needs a newer Skidpad");
  });
});
