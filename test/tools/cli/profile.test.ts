import { describe, expect, it } from "vitest";
import { workspace } from "../../support/cli.ts";
import { profileOf, road, twoColumns } from "../../support/profiles.ts";

const z = road(1, { high: 1, waves: 200 });
/** A rough strip of this size, standing clear of the land. */
const course = (size) => ({
  format: "skidpad-scene",
  version: 1,
  title: "Course",
  features: [
    {
      type: "strip",
      x: 0,
      y: 0,
      heading: 0,
      width: 4,
      profile: Array.from({ length: 401 }, (_, i) => [(size * i) / 2, size * (1 + z(i / 2))]),
    },
  ],
});
const line = (length) => `x,y\n0,0\n${length},0\n`;

describe("skidpad profile", { timeout: 60_000 }, () => {
  it("measures along a drive that stops and reverses", async () => {
    const { json, table } = workspace();
    await json("run parallel-park --telemetry drive.csv");
    const { reversals, length } = await json(
      "profile measure parallel-park --path drive.csv --spacing 0.1 --track 1.5 -o p.csv",
    );
    const drive = table("drive.csv");
    expect(reversals).toBe(2);
    expect(length / drive.reduce((sum, { speed }) => sum + Math.abs(speed) / 100, 0)).toBeCloseTo(1, 1);
    for (const [i, row] of table("p.csv").entries()) {
      expect(row.s).toBeCloseTo(i / 10, 6);
      expect(Math.hypot(row.x_left - row.x_right, row.y_left - row.y_right)).toBeCloseTo(1.5, 5);
      // The car never turns far from its first heading, so its left stays on one side.
      const { yaw } = drive[0];
      expect((row.y_left - row.y) * Math.cos(yaw) - (row.x_left - row.x) * Math.sin(yaw)).toBeGreaterThan(0.3);
    }
  });

  it("writes the same profile as CSV and as ERD, and reads both", async () => {
    const { json, text } = workspace({ "course.json": course(1), "path.csv": line(200) });
    for (const file of ["p.csv", "p.ERD"])
      await json(`profile measure course.json --path path.csv --track 2 -o ${file}`);
    expect(text("p.csv")).toMatch(/^s,x,y,z_left,z_right,.*surface_right\n0,0,0,.*,concrete\n/);
    const [table, erd] = await Promise.all(
      ["p.csv", "p.ERD"].map((file) => json(`profile analyse ${file} --length 150`)),
    );
    expect(table).toMatchObject({
      length: 150,
      isoClass: expect.stringMatching(/^[A-H]$/),
      tracks: [{ name: "z_left" }, {}],
    });
    expect(erd).toMatchObject({ length: 150, rms: expect.closeTo(table.rms, 9), iri: expect.closeTo(table.iri, 6) });
    expect((await json("profile analyse p.ERD --channel right")).tracks).toMatchObject([{ name: "Right Elevation" }]);
  });

  it("catches a course built at half size, in a report that stands alone and keeps names as text", async () => {
    const { json, text } = workspace({
      "half.json": course(0.5),
      "path.csv": line(100),
      "a&'b.txt": twoColumns(profileOf(z, 200, 0.25)),
    });
    await json("profile measure half.json --path path.csv -o virtual.csv");
    const result = await json("profile compare a&'b.txt virtual.csv --report r.html");
    expect(result).toMatchObject({ matched: true, scaled: true, reversed: false, scale: expect.closeTo(0.5, 2) });
    expect(text("r.html")).toContain("half size");
    expect(text("r.html")).toContain("a&#38;&#39;b.txt");
    expect(text("r.html")).not.toMatch(/NaN|Infinity|undefined|src=|href=|url\(/);
  });

  it("reads a binary ERD file, reports on level ground, and says that it can't be aligned", async () => {
    const header = "ERDFILEV2.00\n1,1000,1,4000,1,0.1\nLONGNAME<script>x</script>\nUNITSNAMm\nXUNITS  m\nEND\n";
    const { json, text } = workspace({ "p.erd": header, "p.bin": new Uint8Array(4000) });
    expect(await json("profile analyse p.erd --report r.html")).toMatchObject({
      length: 99.9,
      rms: 0,
      iri: 0,
      isoClass: "A",
    });
    expect(text("r.html")).not.toMatch(/NaN|Infinity|undefined|<script/);
    expect((await json("profile compare p.erd p.erd")).findings.join()).toContain("straight lines");
  });

  it.each([
    ["measure s-curve --path path.csv -o p.xlsx", "end the name in .csv or .erd"],
    ["measure s-curve --path path.csv -o path.csv", "this command reads that file"],
    ["measure s-curve --path path.csv --spacing 0.001 -o p.csv", "widen --spacing"],
    ["measure s-curve --path still.csv -o p.csv", "the path is 0 m long"],
    ["analyse p.txt --length 0.1 --report r.html", "fewer than 4 samples"],
    ["analyse p.txt --channel left", 'It has "elevation"'],
    ["compare p.txt lost.txt --report r.html", "lost.txt: there is no such file"],
  ])("refuses `%s`, and writes nothing", async (words, message) => {
    const { skidpad, names } = workspace({
      "p.txt": "0 0\n1 0\n2 0\n3 0",
      "path.csv": line(5000),
      "still.csv": line(0),
    });
    expect(await skidpad(`profile ${words}`)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
    expect(names()).toEqual(["p.txt", "path.csv", "still.csv"]);
  });
});
