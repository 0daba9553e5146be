import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readTir } from "../../src/formats/tir.ts";
import { distanceIn, onAsphalt, run } from "../support/driving.ts";

const TIR = `[UNITS]
LENGTH = 'meter'
FORCE = 'newton'
[MODEL]
PROPERTY_FILE_FORMAT = 'PAC2002' $ a comment
! PCX1 = 9
[DIMENSION]
UNLOADED_RADIUS = 0.31
WIDTH = 0.2
[SHAPE]
{radial width}
 1.0 0.0
[VERTICAL]
VERTICAL_STIFFNESS = 2.1e+005
FNOMIN = 4000
[COEFFICIENTS]
PCX1 = 1.6
PDX1 = 1.1
PKX1 = 21
PTX1 = 1.5
PCY1 = 1.3
PDY1 = 0.9
PKY1 = -15
PKY2 = 1.5
PHY1 = 0.003
PVY1 = 0.03
PHX1 = -0.002
`;
const clean = readTir(TIR, "my.tir");

it("reads sizes, stiffness, relaxation and coefficients", () => {
  expect(clean).toMatchObject({ radius: 0.31, width: 0.2, verticalStiffness: 210_000, nominalLoad: 4000 });
  expect(clean.longitudinalRelaxation).toBeCloseTo(1.5 * 0.31, 12);
  expect(clean.coefficients).toMatchObject({ PCX1: 1.6, PKY1: -15 });
});

it.each([
  ["Windows line ends", TIR.replaceAll("\n", "\r\n")],
  ["lower case and tabs", TIR.toLowerCase().replaceAll(" = ", "\t=\t")],
  ["decimal commas", TIR.replaceAll(/(\d)\.(\d)/g, "$1,$2")],
  ["Fortran's exponent", TIR.replace("2.1e+005", "2.1D+05")],
  [
    "millimetres",
    TIR.replace("'meter'", "'mm'").replace("0.31", "310").replace("0.2\n", "200\n").replace("2.1e+005", "210"),
  ],
])("gives the same tyre with %s", (_, text) => {
  expect(readTir(text, "my.tir")).toEqual(clean);
});

it.each([
  [TIR.replace("1.6", "1.6.1"), /my\.tir:17: PCX1: "1\.6\.1" is not a number/],
  [TIR.replace("4000", "4,000"), /my\.tir:15: FNOMIN: the comma/],
  [TIR.replace("'meter'", "'furlong'"), /my\.tir:2: LENGTH: "furlong" is not known/],
  [TIR.replace("PAC2002", "FTIRE"), /another tyre model/],
  [`${TIR}FITTYP = 61`, /MF-Tyre 6/],
  [`${TIR}PDX1 = 0.7`, /PDX1 has another value on line 18/],
  [TIR.slice(0, 200), /is missing/],
])("refuses a bad file with its place and cause (%#)", (text, message) => {
  expect(() => readTir(text, "my.tir")).toThrow(message);
});

it.each([-15, 15])("can be driven on, with PKY1 = %i: it rests, runs straight and corners", (stiffness) => {
  const folder = mkdtempSync(join(tmpdir(), "skidpad-"));
  const file = join(folder, "MY.TIR");
  writeFileSync(file, TIR.replace("-15", stiffness));
  const set = { "vehicle.axles.front.tyre": file, "vehicle.axles.rear.tyre": file };
  const [parked, moving] = [0, 20].map((speed) => onAsphalt({ start: { speed } }, "trainer", set));
  rmSync(folder, { recursive: true });
  expect(distanceIn(parked, 10)).toBeLessThan(0.001);
  // The shifts of a left tyre and its mirror image cancel.
  expect(Math.abs(run(moving, 5).y)).toBeLessThan(0.01);
  expect(run(moving, 2, { steering: 0.05 }).yawRate).toBeGreaterThan(0.1);
});
