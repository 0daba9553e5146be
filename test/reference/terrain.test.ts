import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workspace } from "../support/cli.ts";
import { referenceFile } from "../support/reference.ts";

const MILLIMETRE = 0.001;

type Point = { x: number; y: number; z: number | null };

function table(folder: string, name: string, [x, y, z]: string[]): Point[] {
  const [header, ...rows] = readFileSync(referenceFile(folder, name), "utf8").trim().split(/\r?\n/);
  const cell = (row: string, column: string) => Number(row.split(",")[header.split(",").indexOf(column)]);
  return rows.map((row) => ({ x: cell(row, x), y: cell(row, y), z: cell(row, z) }));
}

function gdalAnswers(name: string) {
  return JSON.parse(readFileSync(referenceFile("dem", name.replace(/\.\w+$/, ".expected.json")), "utf8"));
}

function gdalPoints(name: string): Point[] {
  const { points, nodata_points: gaps } = gdalAnswers(name);
  return [...points, ...gaps].map(({ x, y, z_bilinear: z = null }) => ({ x, y, z }));
}

/** The largest error of the source itself and of its import, and what the import says of itself. */
async function errors(folder: string, name: string, points: Point[], options = "") {
  const { json } = workspace({
    [name]: readFileSync(referenceFile(folder, name)),
    "points.csv": ["x,y", ...points.map(({ x, y }) => `${x},${y}`)].join("\n"),
  });
  const summary = await json(`terrain import ${name} -o out.terrain ${options}`);
  const worst = async (file: string) => {
    const found: Point[] = await json(`terrain sample ${file} points.csv`);
    expect(found.map(({ z }) => z === null)).toEqual(points.map(({ z }) => z === null));
    return Math.max(...found.map(({ z }, i) => Math.abs(z! - points[i].z!)));
  };
  return { source: await worst(name), imported: await worst("out.terrain"), summary };
}

describe("elevation models, against GDAL", () => {
  it.each([
    ["mongon_dem.tif", ""],
    ["zion_srtm.tif", ""],
    ["west_bijou_gully.asc", "--units m"],
  ])("%s holds within 1 mm, and its import within its step", async (name, options) => {
    const { source, imported, summary } = await errors("dem", name, gdalPoints(name), options);
    const { columns, rows, min, max, geotransform, cell_size_m_at_centre_wgs84: cell } = gdalAnswers(name);
    expect(source).toBeLessThan(MILLIMETRE);
    expect(imported).toBeLessThan(summary.heightStep);
    expect(summary).toMatchObject({ columns, rows, lowest: expect.closeTo(min, 3), highest: expect.closeTo(max, 3) });
    expect(summary.cellEast).toBeCloseTo(cell?.[0] ?? geotransform[1], 3);
    expect(summary.cellNorth).toBeCloseTo(cell?.[1] ?? -geotransform[5], 3);
  });

  it("reads Gale crater, whose projection is Martian", async () => {
    const points = table("dem", "mars_gale_dem_probes.csv", ["easting_m", "northing_m", "height_m"]);
    const { source, imported, summary } = await errors("dem", "mars_gale_dem_1m.tif", points);
    expect(source).toBeLessThan(MILLIMETRE);
    expect(imported).toBeLessThan(summary.heightStep);
  });
});

describe("OpenCRG roads, against the standard's C library", () => {
  const errorsOf = (name: string) =>
    errors("crg", `${name}.crg`, table("crg", `${name}.expected.csv`, ["x", "y", "z"]));

  it.each(["handmade_straight", "handmade_banked", "handmade_sloped", "detrended_rms_course_1in"])(
    "%s holds within 1 mm, and its import within its step",
    async (name) => {
      const { source, imported, summary } = await errorsOf(name);
      expect(source).toBeLessThan(MILLIMETRE);
      expect(imported).toBeLessThan(summary.heightStep);
    },
  );

  it.each(["handmade_curved", "belgian_block"])("%s holds within 1 mm, also when resampled", async (name) => {
    const { source, imported } = await errorsOf(name);
    expect(source).toBeLessThan(MILLIMETRE);
    expect(imported).toBeLessThan(MILLIMETRE);
  });
});
