import { expect, it } from "vitest";
import { readErd } from "../../../src/formats/profile/erd.ts";

const KEYWORDS =
  "TITLE   Two tracks\nSHORTNAMLElev.  RElev.  Speed\nUNITSNAMmm      in      km/h\nXUNITS  ft\nXSTART  10\n";
const erd = (counts, rest = "END\n") => `ERDFILEV2.00\n${counts}\n${KEYWORDS}${rest}`;
const BY_SAMPLE = [1, -5, 80, 2, -6, 80, 3, -7, 80, 4, -8, 80];
const BY_CHANNEL = [1, 2, 3, 4, -5, -6, -7, -8, 80, 80, 80, 80];
const TEXT = `END\n${BY_SAMPLE.join(" ")}\n`;

function stored(setter, size, values) {
  const view = new DataView(new ArrayBuffer(size * values.length));
  values.forEach((value, i) => view[setter](i * size, value, true));
  return new Uint8Array(view.buffer);
}

it.each([
  ["text", erd("3, 4, 4, 1, 5, 0.5, -1,", TEXT)],
  ["text without counts, from Windows", erd("  3,  -1,  -1, 1, 5, .5", TEXT).replaceAll("\n", "\r\n")],
  ["text by channel", erd("3, 4, 3, 4, 15, 0.5, -1", `END\n${BY_CHANNEL.join(",\n")}`)],
  ["Fortran's full fields", erd("3 4 4 1 5 0.5", "END\n1.0-5.0 80\n2D0-6.0 80\n30E-1-7.0 80\n4.0-8.0 80")],
  ["floats", erd("3, 4, 1, 48, 1, 0.5, -1"), stored("setFloat32", 4, BY_SAMPLE)],
  ["floats by channel", erd("3, -1, 3, 16, 11, 0.5, -1"), stored("setFloat32", 4, BY_CHANNEL)],
  [
    "integers with gains",
    erd("3, 4, 1, 24, 0, 0.5", "GAIN    0.5, 0.5, 1\nOFFSET  1, 1, 0\nEND"),
    stored(
      "setInt16",
      2,
      BY_SAMPLE.map((value) => 2 * (value - 1)),
    ),
  ],
])("reads the heights of %s in metres", (_, text, bytes?) => {
  const { profiles } = readErd(text, "p.erd", () => bytes);
  expect(profiles.map(({ name, start, spacing, heights }) => [name, start, spacing, ...heights])).toEqual([
    ["LElev.", 10 * 0.3048, 0.1524, ...[1, 2, 3, 4].map((z) => z * 0.001)],
    ["RElev.", 10 * 0.3048, 0.1524, ...[-5, -6, -7, -8].map((z) => z * 0.0254)],
  ]);
});

it.each([
  ["begins with ERDFILEV2.00", "s,z\n0,0"],
  ["no END line", erd("3, 4, 4, 1, 5, 0.5", "")],
  ["calls for 15 numbers, but there are 12", erd("3, 5, 5, 1, 5, 0.5", TEXT)],
  ["at most 2000000 samples", erd("3, 9e9, 5, 1, 5, 0.5", TEXT)],
  ["p.erd:2: the type of data is 7", erd("3, 4, 4, 1, 7, 0.5", TEXT)],
  ["0 m apart", erd("3, 4, 4, 1, 5, 0", TEXT)],
  ['p.erd:9: "x" is not a number', erd("3, 4, 4, 1, 5, 0.5", "END\n1 x")],
  ['XUNITS is "sec"', erd("3, 4, 4, 1, 5, 0.5", TEXT).replace("ft", "sec")],
  ["UNITSNAM gives no channel", erd("3, 4, 4, 1, 5, 0.5", TEXT).replace(/UNITSNAM.*\n/, "")],
  ["ends in the middle of a number", erd("3, 4, 1, 48, 1, 0.5")],
])("refuses a file with: %s", (message, text) => {
  expect(() => readErd(text, "p.erd", () => new Uint8Array(7))).toThrow(message);
});
