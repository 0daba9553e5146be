import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workspace } from "../../support/cli.ts";
import { asciiGrid } from "../../support/elevation.ts";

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
      ["none.tif -o new.terrain", "no such file"],
    ]) {
      expect(await skidpad(`terrain import ${line}`)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(cause),
      });
    }
    expect(Object.fromEntries(names().map((name) => [name, text(name)]))).toEqual(files);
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
