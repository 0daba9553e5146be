import CRC32 from "crc-32";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/math/random.ts";
import { unpackLzw } from "../../../src/formats/elevation/tiff-lzw.ts";
import { asciiGrid, crgRoad, geoTiff, source } from "../../support/elevation.ts";

const near = (...values: number[]) => values.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 3)));
/** Bilinear interpolation gives this surface back exactly. */
const saddle = (i: number, j: number) => 3 * i + 2 * j + (i * j) / 4;

function png(columns: number, rows: number, value: (i: number, line: number) => number, options = {}) {
  const values = Uint16Array.from({ length: columns * rows }, (_, k) => value(k % columns, Math.floor(k / columns)));
  const image = Object.assign(new PNG(), { width: columns, height: rows, data: Buffer.from(values.buffer) });
  return PNG.sync.write(image, { bitDepth: 16, colorType: 0, inputColorType: 0, inputHasAlpha: false, ...options });
}

describe("an ESRI ASCII grid", () => {
  const SMALL = "ncols 3\nnrows 2\nxllcorner 10\nyllcorner 20\ncellsize 2\nNODATA_value -1\n1.5 2 -1\n4 5 6\n";

  it("is bilinear across chunks, with the points in any order, and so is its import", async () => {
    const land = source(asciiGrid(260, 300, saddle), { units: "m" });
    const points = [
      [0, 0],
      [127.5, 128.25],
      [259, 299],
      [3.3, 255.9],
      [256.5, 1],
    ];
    const expected = near(...points.map(([x, y]) => saddle(x, y)));
    expect(await land.at(...points)).toEqual(expected);
    expect(await source((await land.imported()).file).at(...points)).toEqual(expected);
  });

  it("has heights to the rim of its outer cells, and none beyond it or next to a gap", async () => {
    const found = await source(SMALL).at([10, 20], [9.99, 21], [13, 23], [13.1, 23], [15, 23], [15, 21]);
    expect(found).toEqual([4, NaN, 2, NaN, NaN, 6]);
  });

  it.each([
    ["capitals and Windows line ends", `\uFEFF${SMALL.toUpperCase().replaceAll("\n", "\r\n")}`],
    ["decimal commas and tabs", SMALL.replace("1.5", "1,5").replaceAll(" ", "\t")],
    ["a title and empty lines", `Survey of May\n\n${SMALL.replaceAll("\n", "\n\n")}`],
    ["rows that wrap", SMALL.replace("2 -1\n4", "2\n-1 4")],
    ["dx and dy", SMALL.replace("cellsize 2", "dx 2\ndy 2")],
  ])("reads the same with %s", async (_, text) => {
    expect(await source(text).at([12, 22])).toEqual([(1.5 + 2 + 4 + 5) / 4]);
  });

  it.each([
    [SMALL.replace("5 6", "5"), "cut short: it has 5 heights, and its header says 3 × 2"],
    [`${SMALL}7\n`, "land:9: there is more after"],
    [SMALL.replace("5 6", "five 6"), 'land:8: "five" is not a number'],
    [SMALL.replace("cellsize 2\n", ""), 'no "cellsize"'],
    [SMALL.replace("ncols 3", "ncols 100001"), "The limit is 100000 a side"],
    [SMALL.replace("5 6", "5 -999999"), "(15, 21) is -999999, past the limit"],
    [asciiGrid(2, 2, () => -9999), "no cell has a height"],
    [Buffer.from(SMALL, "utf16le"), "not UTF-8"],
    ["x,y\n1,2\n", "this is not a GeoTIFF"],
  ])("names the fault (%#)", async (text, message) => {
    await expect(source(text, { units: "m" }).imported()).rejects.toThrow(message);
  });

  it("takes the unit of heights from the older form of a .prj", async () => {
    const land = source(SMALL, {}, { ".prj": "Projection UTM\nZone 12\nZunits FEET\nUnits METERS\n" });
    expect(await land.imported()).toMatchObject({ cellEast: 2, highest: expect.closeTo(1.829, 3) });
  });

  it("takes its units from a .prj file, or asks for them", async () => {
    const prj = 'PROJCS["Plane",GEOGCS["NAD83",UNIT["Degree",0.01745]],UNIT["Foot_US",0.3048006096012192]]';
    await expect(source(SMALL).imported()).rejects.toThrow("Add --units");
    const land = source(SMALL, { units: "m" }, { ".prj": prj });
    const { cellEast, highest, file } = await land.imported();
    expect(cellEast).toBeCloseTo((2 * 1200) / 3937, 9);
    expect(highest).toBeCloseTo((6 * 1200) / 3937, 9);
    expect(land.warnings.join()).toMatch(/--units m is ignored.*--height-units m/);
    expect((await source(file).at([15, 21]))[0]).toBeCloseTo(6, 2);
    expect((await source(SMALL, { units: "ft", heightUnits: "m" }).imported()).highest).toBe(6);
  });

  it("measures degrees on the ellipsoid, and refuses what can't be degrees", async () => {
    // At 60° of latitude, tables give 55,800 m to a degree of longitude and 111,412 m to one of latitude.
    const at = (latitude: number) => asciiGrid(2, 1, () => 0).replace("yllcenter 0", `yllcenter ${latitude}`);
    const { cellEast, cellNorth } = await source(at(60), { units: "deg" }).imported();
    expect([cellEast, cellNorth].map(Math.round)).toEqual([55_800, 111_412]);
    await expect(source(at(4_000_000), { units: "deg" }).imported()).rejects.toThrow("not degrees");
  });
});

describe("a GeoTIFF", () => {
  const small = { columns: 4, rows: 3, value: saddle };

  it.each([{}, { deflate: true }, { tile: 48 }, { tile: 16, deflate: true, bigEndian: true }, { stripRows: 300 }])(
    "gives its surface, and so does its import, when stored as %o",
    async (layout) => {
      const land = source(geoTiff({ columns: 270, rows: 300, value: saddle, ...layout }));
      const pixels = [
        [0, 0],
        [127.5, 171.25],
        [269, 299],
        [47.5, 42.5],
      ];
      const points = pixels.map(([i, line]) => [1001 + 2 * i, 4999 - 2 * line]);
      const expected = near(...pixels.map(([i, line]) => saddle(i, line)));
      expect(await land.at(...points)).toEqual(expected);
      expect(await source((await land.imported()).file).at(...points)).toEqual(expected);
    },
  );

  it("puts a PixelIsPoint sample on its tie point, and reads rows that begin in the south", async () => {
    expect(await source(geoTiff({ ...small, keys: { 1025: 2 } })).at([1002, 4998])).toEqual([saddle(1, 1)]);
    expect(await source(geoTiff({ ...small, tags: { 33550: [2, -2, 0] } })).at([1003, 5005])).toEqual([saddle(1, 2)]);
  });

  it("knows a nodata value that 32 bits can't hold exactly, and applies a scale and an offset", async () => {
    const items = '<Item name="SCALE" sample="0">0.5</Item><Item name="OFFSET" sample="0">100</Item>';
    const tags = { 42113: "-9999.9", 42112: `<GDALMetadata>${items}</GDALMetadata>` };
    const land = source(geoTiff({ ...small, value: (i) => (i === 0 ? -9999.9 : 8), tags }));
    expect(await land.at([1001, 4999], [1003, 4999])).toEqual([NaN, 104]);
  });

  it("keeps the units of plan and height apart, and asks when there are none", async () => {
    const imported = (keys: Record<number, number>) => source(geoTiff({ ...small, value: () => 10, keys })).imported();
    expect(await imported({ 1024: 1, 3076: 9002, 4099: 9001 })).toMatchObject({ cellEast: 0.6096, highest: 10 });
    expect(await imported({ 1024: 1, 3072: 32633, 4099: 9002 })).toMatchObject({ cellEast: 2, highest: 3.048 });
    await expect(imported({ 1024: 1 })).rejects.toThrow("Add --units");
  });

  it("takes Web Mercator's stretch out, which is about 2 at 60°", async () => {
    const tags = { 33922: [0, 0, 0, 0, 8_399_738, 0] };
    const { cellEast } = await source(geoTiff({ ...small, keys: { 1024: 1, 3072: 3857 }, tags })).imported();
    expect(cellEast).toBeCloseTo((2 * 55_800) / 111_319.5, 4);
  });

  it.each(["WGS_1984_Web_Mercator_Auxiliary_Sphere", "Google Maps Global Mercator"])(
    "knows that map by the name %s in a .prj",
    async (name) => {
      const grid = "ncols 2\nnrows 2\nxllcenter 0\nyllcenter 8399738\ncellsize 2\n1 2\n3 4\n";
      const land = source(grid, {}, { ".prj": `PROJCS["${name}",UNIT["Meter",1.0]]` });
      expect((await land.imported()).cellEast).toBeCloseTo((2 * 55_800) / 111_319.5, 4);
    },
  );

  // GDAL 3.6 wrote these as GeoTIFF 1.1, in EPSG:2227+5703: 11 × 9 cells of 100 + column + 10·line, with one gap.
  it.each(["masked.tif", "lerc.tif"])("finds the gap and the units of %s", async (name) => {
    const land = source(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url)));
    expect(await land.at([8.5, 6.5], [9.5, 6.5], [10.5, 0.5])).toEqual([128, NaN, 190]);
    expect(await land.imported()).toMatchObject({ cellEast: 1200 / 3937, lowest: 100, highest: 190 });
  });

  it("is resampled to square cells of a given size", async () => {
    const tiff = geoTiff({ columns: 140, rows: 140, value: saddle, tile: 48, tags: { 33550: [2, 3, 0] } });
    const { file, ...summary } = await source(tiff, { cellSize: 1.3 }).imported();
    expect(summary).toMatchObject({ cellEast: 1.3, cellNorth: 1.3, columns: 214, rows: 321 });
    const pixels = [
      [0, 139],
      [127.9, 11.1],
      [137.2, 1.4],
    ];
    const points = pixels.map(([i, line]) => [1001 + 2 * i, 4998.5 - 3 * line]);
    expect(await source(file).at(...points)).toEqual(near(...pixels.map(([i, line]) => saddle(i, line))));
    await expect(source(tiff, { cellSize: 0.001 }).imported()).rejects.toThrow("The limit is 100000 a side");
  });

  it("refuses a turned grid", async () => {
    const tags = { 33550: [], 33922: [], 34264: [1, 1, 0, 0, 1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1] };
    await expect(source(geoTiff({ ...small, tags })).imported()).rejects.toThrow("turned");
  });

  it("unpacks the LZW example of the TIFF standard, and refuses a code that is not in the table", () => {
    const packed = (codes: number[]) => {
      const bits = codes.map((code) => code.toString(2).padStart(9, "0")).join("");
      return Uint8Array.from(bits.match(/.{1,8}/g)!, (byte) => parseInt(byte.padEnd(8, "0"), 2));
    };
    expect([...unpackLzw(packed([256, 7, 258, 8, 8, 258, 6, 6, 257]), 99)]).toEqual([7, 7, 7, 8, 8, 7, 7, 6, 6]);
    expect(() => unpackLzw(packed([256, 7, 300, 257]), 99)).toThrow("not in the table");
  });
});

describe("a PNG", () => {
  it.each([0, 1, 2, 3, 4])("gives every level of grey under filter %i", async (filterType) => {
    const random = seededRandom(2);
    const values = Array.from({ length: 140 * 150 }, () => Math.floor(65_536 * random()));
    const image = png(140, 150, (i, line) => values[line * 140 + i], { filterType });
    const land = source(image, { cellSize: 2, heightScale: 0.5, heightOffset: -10 });
    const points = values.map((_, k) => [1 + 2 * (k % 140), 299 - 2 * Math.floor(k / 140)]);
    expect(await land.at(...points)).toEqual(values.map((value) => value / 2 - 10));
  });

  it("lies where its world file says, and asks for a size without one", async () => {
    const image = png(3, 2, (i, line) => 1000 * i + line);
    expect(await source(image, {}, { ".pgw": "2\r\n0\r\n0\r\n-3\r\n100\r\n200\r\n" }).at([104, 197])).toEqual([2001]);
    await expect(source(image).at([0, 0])).rejects.toThrow("Add --cell-size");
  });

  it.each([
    [13, 11],
    [3, 1],
  ])("gives an interlaced image of %i × %i as pngjs reads it", async (columns, rows) => {
    // Any bytes are pixels. Those below 5 are filters too, wherever a line begins. Adam7's grid gives their number.
    const grid = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];
    const lines = Array.from({ length: rows }, (_, line) => new Set(grid[line % 8].repeat(2).slice(0, columns)).size);
    const random = seededRandom(5);
    const data = Buffer.alloc(2 * columns * rows + lines.reduce((sum, count) => sum + count)).map(() => 5 * random());
    const word = (value: number) => Buffer.from(Uint32Array.of(value).buffer).swap32();
    const part = (type: string, ...body: Buffer[]) => {
      const typed = Buffer.concat([Buffer.from(type), ...body]);
      return [word(typed.length - 4), typed, word(CRC32.buf(typed))];
    };
    const image = Buffer.concat([
      png(1, 1, () => 0).subarray(0, 8),
      ...part("IHDR", word(columns), word(rows), Buffer.of(16, 0, 0, 0, 1)),
      ...part("IDAT", deflateSync(data)),
      ...part("IEND"),
    ]);
    const expected = [...PNG.sync.read(image, { skipRescale: true }).data].filter((_, i) => i % 4 === 0);
    const points = expected.map((_, k) => [0.5 + (k % columns), rows - 0.5 - Math.floor(k / columns)]);
    expect(await source(image, { cellSize: 1 }).at(...points)).toEqual(expected);
  });

  it("may hold its greys as colours", async () => {
    const image = png(3, 2, (i, line) => 1000 * i + line, { colorType: 2 });
    expect(await source(image, { cellSize: 1 }).at([2.5, 0.5])).toEqual([2001]);
  });

  it("is refused in 8 bits", async () => {
    await expect(source(PNG.sync.write(new PNG({ width: 2, height: 2 }))).at([0, 0])).rejects.toThrow("8-bit colour");
  });
});

describe.each([
  ["GeoTIFF", geoTiff({ columns: 20, rows: 20, value: saddle, deflate: true })],
  ["PNG", png(20, 20, saddle)],
  ["ASCII grid", Buffer.from(asciiGrid(20, 20, saddle))],
  ["binary road", crgRoad({ format: "KRBI" })],
  ["text road", crgRoad({})],
])("a damaged %s", (_, bytes) => {
  const read = (content: Uint8Array) => source(content, { cellSize: 1 }).at([1, 1], [1001, 4999], [1001, 4961]);

  it("is called cut short, wherever it is cut", async () => {
    for (let share = 0.1; share < 0.99; share += 0.04) {
      await expect(read(bytes.subarray(0, share * bytes.length))).rejects.toThrow(/cut short/);
    }
  });

  it("never fails without a message for the user", async () => {
    const random = seededRandom(3);
    const failures = [];
    for (let trial = 0; trial < 200; trial++) {
      const changed = Uint8Array.from(bytes);
      changed[Math.floor(random() * Math.min(bytes.length, 1500))] = 256 * random();
      failures.push(
        await read(changed).then(
          () => "InputError",
          (error) => error.name,
        ),
      );
    }
    expect(new Set(failures)).toEqual(new Set(["InputError"]));
  });
});
