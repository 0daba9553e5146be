import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { openTerrainFile } from "../../../src/world/terrain/store/reader.ts";
import { workspace } from "../../support/cli.ts";
import { asciiGrid, inMemory } from "../../support/elevation.ts";

const LAND = asciiGrid(200, 200, (i, j) => i + j / 10);

describe("skidpad terrain", () => {
  it("imports a grid, checks it, and samples both in the order of a spreadsheet's table", async () => {
    const { skidpad } = workspace({
      "land.asc": LAND,
      "points.csv": "Stakes\nY;name;X\n10;a;150,5\n0;b;-3\n199;c;1\n",
    });
    expect(await skidpad("terrain import land.asc -o land.bin --units m")).toMatchObject({ code: 0, stderr: "" });
    expect(await skidpad("check land.bin")).toMatchObject({ code: 0, stdout: "land.bin: OK\n" });
    for (const file of ["land.asc", "land.bin"]) {
      const { stdout } = await skidpad(`terrain sample ${file} points.csv`);
      expect(stdout).toBe("x,y,z\n150.5,10,151.5\n-3,0,\n1,199,20.9\n");
    }
  });

  it("leaves no output, and keeps an older one and its own source, when it fails", async () => {
    const files = { "cut.asc": LAND.slice(0, -500), "land.asc": LAND, "old.terrain": "old" };
    const { skidpad, names, text } = workspace(files);
    for (const [line, cause] of [
      ["cut.asc -o old.terrain --units m", "cut.asc: the file is cut short"],
      ["land.asc -o new.terrain", "Add --units"],
      ["land.asc -o land.asc --units m", "this command reads that file"],
      ["land.asc -o new.terrain --units m --traction-map land.asc", "go together"],
      ["land.asc -o new.terrain --units m --traction-map land.asc --traction-codes 999=ice", "none of the values"],
      ["land.asc -o new.terrain --traction-codes 1=icy", 'Did you mean "ice"?'],
      ["none.tif -o new.terrain", "no such file"],
    ]) {
      expect(await skidpad(`terrain import ${line}`)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(cause),
      });
    }
    expect(Object.fromEntries(names().map((name) => [name, text(name)]))).toEqual(files);
  });

  it("takes codes from a coarser map that lies on part of the land, and from a painted one", async () => {
    // Cells of 10 m, centred from 0 to 150. The painting's left half is white.
    const cover = asciiGrid(16, 16, (i, j) => (j === 13 ? 11 : 40 + (i % 4)), 10);
    const painting = Object.assign(new PNG({ width: 2, height: 1 }), {
      data: Buffer.of(255, 255, 255, 255, 0, 0, 0, 255),
    });
    const { json, bytes } = workspace({ "land.asc": LAND, "cover.asc": cover, "bumps.png": PNG.sync.write(painting) });
    const summary = await json(
      "terrain import land.asc -o a.terrain --units m --surface gravel --roughness iso-b " +
        "--traction-map cover.asc --traction-codes 11=ice,41-42=Sand --bumpiness-map bumps.png --bumpiness-codes 255=iso-e",
    );
    expect(summary).toMatchObject({ tractionTable: ["gravel", "ice", "sand"], bumpinessTable: ["iso-b", "iso-e"] });
    const file = await openTerrainFile(inMemory(bytes("a.terrain")));
    const codesAt = async ([x, y]: number[]) => {
      const { traction, bumpiness } = await file.chunk(0, { column: x >> 7, row: y >> 7 });
      return [traction, bumpiness].map((codes) => codes[(y % 128) * 129 + (x % 128)]).join();
    };
    // prettier-ignore
    const points = [[4, 0], [6, 0], [99, 126], [100, 134], [144, 136], [146, 136], [170, 130]];
    expect(await Promise.all(points.map(codesAt))).toEqual(["0,1", "2,1", "1,1", "1,0", "2,0", "0,0", "0,0"]);
  });

  it("leaves nothing behind after Ctrl+C", async () => {
    const { start, names } = workspace({ "land.asc": LAND });
    const { child, done } = start("terrain import land.asc -o a.terrain --units m --cell-size 0.01");
    while (names().length === 1) await setTimeout(20);
    child.kill("SIGINT");
    expect(await done).toMatchObject({ code: 130 });
    expect(names()).toEqual(["land.asc"]);
  });

  it("names each bad point", async () => {
    const { skidpad } = workspace({ "land.asc": LAND, "points.csv": "x,y\n1,north\n,2\n" });
    const stderr = expect.stringMatching(/points.csv:2: y: "north" is not a number.\npoints.csv:3: x: this is empty/);
    expect(await skidpad("terrain sample land.asc points.csv")).toEqual({ code: 2, stdout: "", stderr });
  });

  it("still reads version 1, and finds a corrupt chunk in it", async () => {
    // The fixture's 3 × 3 samples, 1 m apart, lie on z = x + 10·y + 0.125.
    const stored = readFileSync(new URL("../../fixtures/version-1.terrain", import.meta.url));
    const corrupt = stored.map((byte, i) => (i === stored.length - 40 ? byte ^ 1 : byte));
    const { skidpad, json } = workspace({ "a.terrain": stored, "b.terrain": corrupt, "p.csv": "x,y\n0.5,1.5\n" });
    expect(await json("terrain sample a.terrain p.csv")).toEqual([{ x: 0.5, y: 1.5, z: 15.625 }]);
    const stderr = expect.stringContaining("chunk (0, 0) of level 0 fails its checksum");
    expect(await skidpad("check b.terrain")).toMatchObject({ code: 2, stderr });
  });
});
