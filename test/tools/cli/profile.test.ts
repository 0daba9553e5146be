import { describe, expect, it } from "vitest";
import { workspace } from "../../support/cli.ts";
import { profileOf, road, twoColumns } from "../../support/profiles.ts";
import { written } from "../../support/terrain-file.ts";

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
const scene = (parts) => ({ format: "skidpad-scene", version: 1, title: "Land", ...parts });

/** Hills, moguls, a ramp, a pothole and fine roughness, all built at one size. */
const provingGround = (size) =>
  scene({
    roughness: {
      rough: { type: "fractal", shortest: 0.8 * size, longest: 8 * size, rms: 0.02 * size, cutoff: 18 * size },
    },
    terrain: {
      roughness: "rough",
      hills: { height: 6 * size, wavelength: 200 * size },
      shapes: [
        {
          type: "moguls",
          x: 60 * size,
          y: 0,
          length: 40 * size,
          wavelength: 5 * size,
          height: 0.3 * size,
          staggered: false,
        },
        { type: "ramp", x: 200 * size, y: 0, length: 10 * size, top: 5 * size, height: 1.5 * size },
        { type: "pothole", x: 330 * size, y: 0, radius: 2 * size, depth: 0.3 * size },
      ],
    },
  });

/** A plane of 2 ft cells at map coordinates in feet, which rises 0.1 m a cell to the east and turns to ice half way. */
const field = written(301, (i) => [0.1 * i, Number(i > 150), 0], {
  grid: { columns: 301, rows: 301, west: 700_000, south: 200_000, stepX: 2, stepY: 2 },
  source: { unit: "ft", heightUnit: 1, system: "" },
  cellEast: 0.6096,
  cellNorth: 0.6096,
});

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

  it("finds a strip built at half size, in a report that stands alone and keeps names as text", async () => {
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

  it("names the tilt of a copy that climbs by 2%", async () => {
    const { json } = workspace({
      "level.txt": twoColumns(profileOf(z, 200, 0.25)),
      "tilted.txt": twoColumns(profileOf((s) => z(s) + 0.02 * s, 200, 0.25)),
    });
    expect((await json("profile compare level.txt tilted.txt")).findings.join()).toContain("tilted up by 2%");
  });

  it("finds the RMS and the slope that a scene asked for, and its ISO class", async () => {
    const track = { type: "fractal", shortest: 0.5, longest: 5, rms: 0.03, dimension: 2.3 };
    const { json } = workspace({
      "rough.json": scene({ roughness: { track }, terrain: { roughness: "track", gradeEast: 0.05 } }),
      "east.csv": line(1500),
      "slant.csv": "x,y\n-300,20\n1000,770\n",
    });
    for (const path of ["east.csv", "slant.csv"]) {
      await json(`profile measure rough.json --path ${path} --spacing 0.1 -o p.erd`);
      const { rms, tracks } = await json("profile analyse p.erd --band 0.5:5");
      expect(Math.abs(rms / 0.03 - 1)).toBeLessThan(0.05);
      expect(Math.abs(tracks[0].waviness - 2.4)).toBeLessThan(0.2);
    }
    await json("profile measure rough.json --set scene.terrain.roughness=iso-d --path east.csv -o p.erd");
    expect((await json("profile analyse p.erd")).isoClass).toBe("D");
  });

  it("catches a proving ground built at half size, and one measured the wrong way round", async () => {
    const { json } = workspace({
      "real.json": provingGround(1),
      "half.json": provingGround(0.5),
      "out.csv": line(400),
      "back.csv": "x,y\n400,0\n0,0\n",
    });
    await Promise.all([
      json("profile measure real.json --path out.csv --spacing 0.1 --trailer 0.3 -o real.erd"),
      json("profile measure half.json --path out.csv --spacing 0.1 -o half.csv"),
      json("profile measure real.json --path back.csv --spacing 0.1 -o reversed.csv"),
    ]);
    const [half, reversed] = await Promise.all(
      ["half", "reversed"].map((name) => json(`profile compare real.erd ${name}.csv`)),
    );
    expect(half).toMatchObject({ scaled: true, reversed: false, scale: expect.closeTo(0.5, 2) });
    expect(half.findings.join()).toContain("half size");
    expect(reversed).toMatchObject({ matched: true, scaled: false, reversed: true });
  });

  it("measures a terrain file in the scene's metres or its source's coordinates, and by a scene's table", async () => {
    const { json, table, text } = workspace({
      "field.terrain": field,
      "wet.json": scene({ terrain: { file: "field.terrain", tractionTable: ["wet-grass"] } }),
      "local.csv": "x,y\n6.096,30.48\n176.784,30.48\n",
      "map.csv": "easting (ft),northing (ft)\n700020,200100\n700580,200100\n",
    });
    await json("profile measure field.terrain --path map.csv --coordinates source --spacing 0.3048 -o a.csv");
    await json("profile measure wet.json --path local.csv --spacing 0.3048 -o b.csv");
    for (const file of ["a.csv", "b.csv"]) {
      expect(table(file).map(({ z }) => z)).toEqual(
        Array.from({ length: 561 }, (_, i) => expect.closeTo(1 + i / 20, 6)),
      );
    }
    expect(table("a.csv")[7]).toMatchObject({ x: 700_027, y: 200_100 });
    expect(text("a.csv")).toMatch(/gravel\n[^]*ice\n$/);
    expect(text("b.csv")).toMatch(/wet-grass\n[^]*ice\n$/);
  });

  it("warns of a path that leaves a terrain file's data, and refuses one that misses it", async () => {
    const { skidpad, names } = workspace({
      "field.terrain": field,
      "long.csv": line(366),
      "map.csv": "x,y\n700020,200100\n700580,200100\n",
    });
    const missing = await skidpad("profile measure field.terrain --path map.csv -o p.csv");
    expect(missing).toMatchObject({ code: 2, stderr: expect.stringContaining("source x from 700000 to 700600") });
    expect(names()).not.toContain("p.csv");
    const leaving = await skidpad("profile measure field.terrain --path long.csv -o p.csv");
    expect(leaving).toMatchObject({ code: 0, stderr: expect.stringContaining("no data under 50%") });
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
    ["measure s-curve --path path.csv --coordinates source -o p.csv", "has no terrain file"],
    ["analyse p.txt --length 0.1 --report r.html", "fewer than 4 samples"],
    ["analyse p.txt --band 5", "two wavelengths with a colon"],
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
