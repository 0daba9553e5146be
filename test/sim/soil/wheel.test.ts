import { expect, it } from "vitest";
import { depthFor, pressPlate, rollAt, rollUnder, soilBin, testWheel } from "../../support/soil-rig.ts";

const rigid = testWheel(0.8, 0.2);
const tyre = testWheel(0.8, 0.265, 250_000);
const sand = (options) => () => soilBin("dry-sand", options);

/** Dry sand under a width b: k = kc/b + kφ, and n. */
const modulus = (width) => 990 / width + 1_528_430;
const N = 1.1;

it("needs the work of its rut to roll: b·k·zⁿ⁺¹/(n + 1), rigid or not", () => {
  for (const [wheel, width] of [
    [rigid, 0.2],
    [tyre, 0.265],
  ]) {
    const { sinkage, resistance } = rollUnder(sand(), wheel, 5000);
    expect(resistance / ((width * modulus(width) * sinkage ** (N + 1)) / (N + 1))).toBeCloseTo(1, 1);
  }
});

it("sinks as Bekker's formula for a rigid wheel says", () => {
  const wanted = ((3 * 2000) / (0.2 * (3 - N) * modulus(0.2) * Math.sqrt(0.8))) ** (2 / (2 * N + 1));
  expect(rollUnder(sand(), rigid, 2000).sinkage / wanted).toBeCloseTo(1, 1);
});

it("sinks less on a softer tyre", () => {
  const [soft, hard] = [100_000, 400_000].map((rate) => rollUnder(sand(), testWheel(0.8, 0.265, rate), 5000).sinkage);
  expect(soft).toBeLessThan(0.9 * hard);
});

it("has its tyre's own spring on a firm base", () => {
  expect(rollAt(soilBin("dry-sand", { depth: 0 }), tyre, 0.02).load / (250_000 * 0.02)).toBeCloseTo(1, 1);
});

it("goes through thin snow to the base, and no further", () => {
  expect(rollUnder(() => soilBin("snow-us", { depth: 0.15 }), tyre, 5000).sinkage).toBeCloseTo(0.15, 3);
});

it.each([0, 0.3, Math.PI / 4, -2])("sinks the same on grids of 1, 2 and 5 cm, heading %f", (heading) => {
  const [fine, ...coarser] = [0.01, 0.02, 0.05].map(
    (cell) => rollUnder(sand({ cell }), tyre, 5000, { heading }).sinkage,
  );
  for (const sinkage of coarser) expect(Math.abs(sinkage / fine - 1)).toBeLessThan(0.1);
});

it("sinks less and rolls more easily in its own rut", () => {
  const first = rollUnder(sand(), tyre, 5000);
  const rutted = () => {
    const ground = soilBin("dry-sand");
    rollAt(ground, tyre, first.depth, { ticks: 120 });
    return ground;
  };
  const second = rollUnder(rutted, tyre, 5000);
  expect(second.sinkage - first.sinkage).toBeGreaterThanOrEqual(0);
  expect(second.sinkage - first.sinkage).toBeLessThan(first.sinkage / 4);
  expect(second.resistance).toBeLessThan(first.resistance / 2);
});

it("leaves an even rut at 30 m/s, as wide as itself", () => {
  const ground = soilBin("dry-sand");
  rollAt(ground, rigid, 0.05, { speed: 30, heading: 0, ticks: 20 });
  for (let x = 1; x < 5; x += 0.037) {
    expect([0, 0.095, 0.125].map((y) => ground.heightAt(x, y))).toEqual(
      [-0.05, -0.05, 0].map((z) => expect.closeTo(z, 3)),
    );
  }
});

it("bears on a plate what it bore before, without yielding again", () => {
  const ground = soilBin("sandy-loam");
  const first = pressPlate(ground, 0.1, 0.1, 0.04);
  const digest = ground.ruts.digest;
  expect(pressPlate(ground, 0.1, 0.1, 0.03).pressure[0]).toBe(0);
  expect(pressPlate(ground, 0.1, 0.1, 0.04).pressure[0]).toBe(first.pressure[0]);
  expect(ground.ruts.digest).toBe(digest);
});

it("draws more shear with more slip, up to c·A + N·tan φ", () => {
  const { load } = rollAt(soilBin("dry-sand"), rigid, 0.05, { heading: 0 });
  const area = 0.2 * Math.sqrt(0.05 * (0.8 - 0.05));
  const forces = [0, 0.05, 0.2, 1, 1000].map((slip) => rigid.contact.shear.force(slip, load));
  expect(forces).toEqual(forces.toSorted((a, b) => a - b));
  expect(forces[0]).toBe(0);
  expect(forces[4] / (1040 * area + load * Math.tan((28 * Math.PI) / 180))).toBeCloseTo(1, 1);
});

it("digs deeper the more it slips", () => {
  const depths = [0, 0.5, 0.8].map((slip) => {
    return depthFor(5000, 0.3, (depth) => rollAt(soilBin("dry-sand"), tyre, depth, { slip, ticks: 20 }).load);
  });
  expect(depths[1]).toBeGreaterThan(depths[0]);
  expect(depths[2]).toBeGreaterThan(depths[1]);
});
