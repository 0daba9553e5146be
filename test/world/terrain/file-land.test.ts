import { describe, expect, it } from "vitest";
import { setupOnTerrain } from "../../../src/world/scene/terrain-drive.ts";
import { sceneSchema } from "../../../src/world/scene/scene.ts";
import { ChunkCache } from "../../../src/world/terrain/chunk-cache.ts";
import { Ground } from "../../../src/world/terrain/ground.ts";
import { roughnessCode } from "../../../src/world/terrain/roughness/kinds.ts";
import { fileLand } from "../../../src/world/terrain/store/file-land.ts";
import { openTerrainFile } from "../../../src/world/terrain/store/reader.ts";
import { SURFACE_NAMES } from "../../../src/world/terrain/surfaces.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { crgRoad, inMemory, source } from "../../support/elevation.ts";
import { written } from "../../support/terrain-file.ts";

const open = (bytes: Uint8Array) => openTerrainFile(inMemory(bytes));

async function landOf(bytes: Uint8Array, tables = {}, roughness = {}) {
  const scene = { format: "skidpad-scene", version: 1, title: "", terrain: { file: "land", ...tables }, roughness };
  return fileLand(await open(bytes), sceneSchema.parse(scene));
}

async function at(land, x: number, y: number) {
  const chunks = new ChunkCache(land);
  await chunks.fetchFor((rehearsal) => new Ground(rehearsal, []).at(x, y));
  const { height, surface, roughness } = new Ground(chunks, []).at(x, y);
  return { height: height[0], surface: SURFACE_NAMES[surface[0]], roughness: roughness[0] };
}

describe("the land of a terrain file", () => {
  it.each([
    [0.0025, 0.0025],
    [0.254, 0.254],
    [2, 3],
    [30, 30],
    [92, 74],
  ])("gives a plane and its codes from cells of %f × %f m, out to a far horizon", async (cellEast, cellNorth) => {
    const plane = (x: number, y: number) => 0.1 * x - 0.05 * y;
    const sample = (i: number, j: number) => [plane(i * cellEast, j * cellNorth), i < 150 ? 0 : 1];
    const land = await landOf(written(257, sample, { cellEast, cellNorth, heightStep: 0.0001 }));
    for (const [i, j, surface] of [
      [140.3, 201.7, "gravel"],
      [160, 128, "ice"],
    ] as const) {
      const [x, y] = [i * cellEast, j * cellNorth];
      expect(await at(land, x, y)).toMatchObject({ height: expect.closeTo(plane(x, y), 4), surface });
    }
    expect(land.size).toBeGreaterThan(0.9);
    expect(land.size * 2 ** (land.levels - 1)).toBeGreaterThan(10_000);
  });

  // A slope of at most 0.2 high above the sea, with a lake across a seam. The data ends one sample short of a seam.
  const hillside = (i: number, j: number) => 3000 + 0.1 * i + 2 * Math.sin(j / 20);
  const holed = written(256, (i, j) => [Math.hypot(i - 120, j - 140) < 50 ? NaN : hillside(i, j)]);
  const places = [-1, 0, 1, 2].flatMap((column) => [-1, 0, 1, 2].map((row) => [column, row]));

  it("fills a lake and the outside without a cliff, and leaves the data as it is", async () => {
    const land = await landOf(holed);
    let steepest = 0;
    for (const [column, row] of places) {
      const { heights } = await land.load(0, column, row);
      for (let k = 0; k < 128 * 129; k++) {
        const east = k % 129 < 128 ? heights[k + 1] - heights[k] : 0;
        steepest = Math.max(steepest, Math.abs(east), Math.abs(heights[k + 129] - heights[k]));
      }
    }
    expect(steepest).toBeLessThan(0.3);
    expect((await at(land, 170, 140)).height).toBeCloseTo(hillside(170, 140), 3);
    expect(Math.abs((await at(land, 120, 140)).height - hillside(120, 140))).toBeLessThan(4);
    expect((await at(land, -90_000, 90_000)).height).toBeCloseTo(3000 + 0.1 * 128, -1);
  });

  it.each([0, 1, 4])("agrees to the bit along seams on level %i, whatever was loaded before", async (level) => {
    const [land, other] = [await landOf(holed), await landOf(holed)];
    const chunks = await Promise.all(places.map(([column, row]) => land.load(level, column, row)));
    const edge = (n: number, first: number, step: number) =>
      Array.from({ length: 129 }, (_, i) => chunks[n].heights[first + i * step]);
    places.forEach(([column, row], n) => {
      expect(chunks[n].heights.every(Number.isFinite)).toBe(true);
      if (column < 2) expect(edge(n, 128, 129)).toEqual(edge(n + 4, 0, 129));
      if (row < 2) expect(edge(n, 128 * 129, 1)).toEqual(edge(n + 1, 0, 1));
    });
    const { heights } = await other.load(level, 0, 1);
    expect(heights.every((height, k) => height === chunks[6].heights[k])).toBe(true);
  });

  it("takes a scene's tables in place of the file's, as far as they go", async () => {
    const bytes = written(20, (i) => [0, i < 10 ? 0 : 1, i < 10 ? 0 : 1], { roughness: ["smooth", "iso-d"] });
    const kinds = { ripples: { type: "iso", class: "B" } } as const;
    const own = await landOf(bytes);
    const swapped = await landOf(bytes, { tractionTable: ["sand"], bumpinessTable: ["iso-a", "ripples"] }, kinds);
    expect(await at(own, 15, 5)).toMatchObject({ surface: "ice", roughness: roughnessCode({}, "iso-d") });
    expect(await at(swapped, 5, 5)).toMatchObject({ surface: "sand", roughness: roughnessCode({}, "iso-a") });
    expect(await at(swapped, 15, 5)).toMatchObject({ surface: "ice", roughness: roughnessCode(kinds, "ripples") });
    await expect(landOf(written(2, () => [0], { surfaces: ["gras"] }))).rejects.toThrow('Did you mean "grass"?');
    await expect(at(await landOf(written(2, () => [0, 5])), 0, 0)).rejects.toThrow("no entry for traction code 5");
  });
});

describe("a free drive on a terrain file", () => {
  it("starts on the one gentle field, when the middle is a lake and the rest is steep", async () => {
    const isField = (i: number, j: number) => Math.hypot(i - 330, j - 170) < 30;
    const sample = (i: number, j: number) => [
      Math.hypot(i - 250, j - 250) < 60 ? NaN : isField(i, j) ? 0 : 0.6 * (i - 330),
    ];
    const setup = await setupOnTerrain(diskFiles, await open(written(500, sample)), { scene: "maps/My land.terrain" });
    expect(isField(setup.scene.start!.x, setup.scene.start!.y)).toBe(true);
    expect(setup).toMatchObject({ sceneId: "My land", vehicleId: "offroader" });
    expect(setup.scene.terrain.file).toBe("maps/My land.terrain");
  });

  it("refuses to start where all the data lies over 100 km from the corner", async () => {
    const far = written(200, (i, j) => [i > 150 && j > 150 ? 5 : NaN], { cellEast: 1000, cellNorth: 1000 });
    await expect(setupOnTerrain(diskFiles, await open(far), { scene: "far" })).rejects.toThrow("within 100 km");
  });

  it("follows a road, which has grass beside it", async () => {
    const { file } = await source(crgRoad({ parameters: { reference_line_start_phi: Math.PI / 2 } })).imported();
    const { scene } = await setupOnTerrain(diskFiles, await open(file), { scene: "road" });
    expect([scene.route!.points[0], scene.route!.points.at(-1)]).toEqual([
      [2, 0],
      [2, 100],
    ]);
    const land = await landOf(file);
    expect([(await at(land, 2, 50)).surface, (await at(land, 6, 50)).surface]).toEqual(["asphalt", "grass"]);
  });

  it("has a fingerprint that one step of one height changes", async () => {
    const prints = [0, 0, 0.001].map(
      async (z) => (await open(written(9, (i, j) => [i + j === 16 ? z : 0]))).fingerprint,
    );
    const [first, copy, changed] = await Promise.all(prints);
    expect(copy).toBe(first);
    expect(changed).not.toBe(first);
  });
});
