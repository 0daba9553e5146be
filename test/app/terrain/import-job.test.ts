import { PNG } from "pngjs";
import { expect, it } from "vitest";
import { sortFiles } from "../../../src/app/terrain/delivery.ts";
import { importDelivery } from "../../../src/app/terrain/import-job.ts";
import { asciiGrid, crgRoad, geoTiff, source } from "../../support/elevation.ts";

const values = Uint16Array.from({ length: 21 * 11 }, (_, i) => 100 * (i % 21));
const image = Object.assign(new PNG(), { width: 21, height: 11, data: Buffer.from(values.buffer) });
const png = PNG.sync.write(image, { bitDepth: 16, colorType: 0, inputColorType: 0, inputHasAlpha: false });
const grid = asciiGrid(21, 11, (column) => column, 5);
const worldFile = (cell) => `\uFEFF${cell}\r\n0\r\n0\r\n-${cell}\r\n500\r\n900\r\n`;
const IN_METRES = 'PROJCS["Local",UNIT["Meter",1.0]]';

function dropped(files, answers?, progress = () => {}) {
  const { sources, sidecars } = sortFiles(Object.entries(files).map(([name, content]) => new File([content], name)));
  expect(sources).toHaveLength(1);
  return importDelivery({ source: sources[0], sidecars }, answers, progress);
}

it.each([
  ["a GeoTIFF", { "a.tif": geoTiff({ columns: 9, rows: 9, value: () => 1 }), "a.tif.aux.xml": "" }, undefined],
  ["an OpenCRG road", { "a.crg": crgRoad({}) }, undefined],
  ["a grid with its projection", { "a.prj": IN_METRES, "a.asc": grid }, undefined],
  ["a bare grid", { "a.txt": grid }, ["units", "heightUnits"]],
  ["a PNG with a world file", { "a.png": png, "A.PGW": worldFile(2) }, ["units", "heightScale", "heightUnits"]],
  ["a bare PNG", { "a.png": png }, ["cellSize", "units", "heightScale", "heightUnits"]],
])("asks of %s only what it leaves unsaid", async (_, files, questions) => {
  const outcome = await dropped(files);
  expect([outcome.type, outcome.enquiry?.questions]).toEqual([questions ? "enquiry" : "terrain", questions]);
});

it("sizes a PNG by the answers, with progress and without a word of the command line", async () => {
  const shares = [];
  const answers = { cellSize: 10, units: "ft", heightScale: 0.01, heightUnits: "m" };
  const { terrain, warnings } = await dropped({ "Isle.v2.png": png }, answers, (share) => shares.push(share));
  expect(terrain).toMatchObject({ name: "Isle.v2.terrain", east: expect.closeTo(60.96), north: expect.closeTo(30.48) });
  const [west, east] = await source(new Uint8Array(await terrain.blob.arrayBuffer())).at([5, 5], [205, 5]);
  expect(east - west).toBeCloseTo(20, 2);
  expect([warnings, shares.at(-1)]).toEqual([[], 1]);
});

it("takes the world file with the image's own name, of several", async () => {
  const files = { "other.pgw": worldFile(7), "a.pgw": worldFile(2), "a.png": png };
  expect((await dropped(files, { units: "m", heightScale: 1 })).terrain.cell).toBe(2);
});

it("takes a terrain file as it is, once every chunk has been checked", async () => {
  const { terrain } = await dropped({ "a.asc": grid }, { units: "m" });
  const bytes = new Uint8Array(await terrain.blob.arrayBuffer());
  expect((await dropped({ "copy.terrain": bytes })).terrain.fingerprint).toBe(terrain.fingerprint);
  bytes[30 + new DataView(bytes.buffer).getUint32(12, true)] ^= 1;
  await expect(dropped({ "copy.terrain": bytes })).rejects.toThrow(/copy.terrain: the file is corrupt: chunk/);
});

it("refuses a grid past the limit before it asks anything", async () => {
  const huge = grid.replace("ncols 21", "ncols 200000");
  await expect(dropped({ "a.asc": huge })).rejects.toThrow(/200000 × 11 cells. The limit is/);
});
