import { mkdirSync, renameSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { httpSource } from "../../../src/formats/byte-sources.ts";
import { seededRandom } from "../../../src/math/random.ts";
import { Drive } from "../../../src/sim/drive.ts";
import { hostOn } from "../../../src/sim/world.ts";
import { setupOnTerrain } from "../../../src/world/scene/terrain-drive.ts";
import { fileLand } from "../../../src/world/terrain/store/file-land.ts";
import { openTerrainFile } from "../../../src/world/terrain/store/reader.ts";
import { restingControls } from "../../../src/world/vehicle/controls.ts";
import { simulate } from "../../../tools/cli/headless.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { loadHavok } from "../../../tools/host/havok.ts";
import { startServer } from "../../../tools/server/server.ts";
import { workspace } from "../../support/cli.ts";
import { inMemory } from "../../support/elevation.ts";
import { written } from "../../support/terrain-file.ts";

/** 100 m a side, in chunks of 32 m. */
const hills = (lift: number) =>
  written(401, (i, j) => [lift + 0.3 * Math.sin(i / 40) * Math.cos(j / 50)], { cellEast: 0.25, cellNorth: 0.25 });
const LAND = hills(0);

async function served(space: ReturnType<typeof workspace>) {
  const server = await startServer({ port: 0, folder: space.path("."), terrain: space.path("land.terrain") });
  onTestFinished(() => server.close());
  return server.url;
}

describe("a drive on a terrain file", () => {
  it("ends the same from memory, from a slow and shuffled source, and over HTTP", async () => {
    async function driveOn(source) {
      const file = await openTerrainFile(source);
      const set = { "scene.start": { x: 10, y: 40, heading: 0.2, speed: 15 } };
      const setup = await setupOnTerrain(diskFiles, file, { scene: "land", set });
      const host = await hostOn(fileLand(file, setup.scene), setup, await loadHavok());
      const drive = new Drive(setup, host);
      let asked = 0;
      const driver = () => ({ ...restingControls(), gear: 1, throttle: 0.5, steering: 0.02 * Math.sin(++asked / 9) });
      const { stateHash } = await simulate(drive, driver, 1000, undefined, host.chunks);
      return { stateHash, asked, isBeyondTheEdge: drive.observation.x > 110 };
    }
    const quick = inMemory(LAND);
    const random = seededRandom(4);
    const slow = { ...quick, read: (at, length) => setTimeout(30 * random()).then(() => quick.read(at, length)) };
    const expected = await driveOn(quick);
    expect(expected).toMatchObject({ asked: 1000, isBeyondTheEdge: true });
    expect(await driveOn(slow)).toEqual(expected);
    const url = await served(workspace({ "land.terrain": LAND }));
    expect(await driveOn(await httpSource(`${url}terrain`))).toEqual(expected);
  });

  it("is replayed beside its terrain, or with --terrain, and never on another", async () => {
    const { json, skidpad, path } = workspace({ "land.terrain": LAND, "other.terrain": hills(0.01) });
    const { stateHash, scene } = await json("run land.terrain --seconds 5 --record a.skidpad");
    expect(scene).toBe("land");
    mkdirSync(path("moved"));
    renameSync(path("land.terrain"), path("moved/land.terrain"));
    const refusal = (words: string) => ({ code: 2, stderr: expect.stringContaining(words) });
    expect(await skidpad("replay a.skidpad")).toMatchObject(refusal("Say where it is with --terrain"));
    expect(await skidpad("replay a.skidpad --terrain other.terrain")).toMatchObject(refusal("not the terrain of"));
    expect(await json("replay a.skidpad --terrain moved/land.terrain")).toMatchObject({ stateHash });
    renameSync(path("a.skidpad"), path("moved/a.skidpad"));
    expect(await json("replay moved/a.skidpad")).toMatchObject({ stateHash });
  });

  it("finds the file that a scene names, by path or address, and swaps its table between trials", async () => {
    const space = workspace({ "land.terrain": LAND, "stop.csv": "t,brake\n0,1\n" });
    const scene = (file: string) => {
      const start = { x: 10, y: 40, speed: 10 };
      return { format: "skidpad-scene", version: 1, title: "Trial", start, terrain: { file } };
    };
    mkdirSync(space.path("scenes"));
    space.write("scenes/near.json", scene("../land.terrain"));
    space.write("scenes/far.json", scene(`${await served(space)}terrain`));
    const stop = async (words: string) => {
      const { stateHash } = await space.json(`run ${words} --driver stop.csv --seconds 4 --telemetry t.csv`);
      return { stateHash, speed: space.table("t.csv").at(-1)!.speed };
    };
    const gravel = await stop("scenes/near.json");
    expect(await stop("scenes/far.json")).toEqual(gravel);
    expect(Math.abs(gravel.speed)).toBeLessThan(0.1);
    // On ice a tyre grips at about 0.1 g, which takes off 4 m/s in 4 s.
    expect((await stop('scenes/near.json --set scene.terrain.tractionTable=["ice"]')).speed).toBeGreaterThan(5);
  });

  it("warns of a drive that ends off the data, or bogged down", async () => {
    const { skidpad } = workspace({ "land.terrain": LAND });
    const warning = async (options) => (await skidpad(`run land.terrain ${options}`)).stderr;
    expect(await warning("--seconds 1")).toBe("");
    expect(await warning('--seconds 1 --set scene.start={"x":-50,"y":20}')).toContain("has no heights");
    expect(await warning('--seconds 12 --set scene.terrain.tractionTable=["regolith"]')).toContain("may be stuck");
  });

  it("names the cause when there is no terrain to drive on, and never writes over it", async () => {
    const space = workspace({ "land.terrain": LAND, "cut.terrain": LAND.subarray(0, 900), "dem.asc": "ncols 2" });
    const url = await served(space);
    for (const [line, cause] of [
      ["run dem.asc", 'skidpad terrain import "dem.asc" -o "dem.terrain"'],
      ["serve --no-open --port 0 --terrain cut.terrain", "cut.terrain: the file is cut short"],
      [`run ${url}none.terrain`, "the server answers 404"],
      ["run land.terrain --set scene.terrain.surface=ice", 'give a "tractionTable"'],
      ["run land.terrain --set scene.terrain.roughness=iso-c", 'give a "bumpinessTable"'],
      ["run land.terrain --record land.terrain", "this command reads that file"],
    ]) {
      expect(await space.skidpad(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    }
  });
});
