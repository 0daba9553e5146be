import { describe, expect, it } from "vitest";
import { MagicFormula, TyreForces } from "../../../src/sim/vehicle/magic-formula.ts";
import { loadFile } from "../../../src/world/scene/setup.ts";
import { FIRM_SURFACES, SURFACES } from "../../../src/world/terrain/surfaces.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { onAsphalt, run } from "../../support/driving.ts";

const NO_ABS = { "vehicle.brakes.abs": false };
const patch = (surface, west, south, east, north) => ({
  type: "patch",
  surface,
  outline: [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ],
});

describe("friction curves", () => {
  const formula = new MagicFormula(loadFile(diskFiles, "tyre", "185-60-r15"));
  /** Braking friction at slips from 0 to 1. */
  const curveOn = (name) =>
    Array.from({ length: 201 }, (_, i) => {
      const forces = { load: 3500, slipRatio: -i / 200, slipAngle: 0, camber: 0, rolling: 0, surface: SURFACES[name] };
      const state = Object.assign(new TyreForces(), forces);
      formula.evaluate(state);
      return -state.drive / state.load;
    });
  const peakOn = (name) => Math.max(...curveOn(name));

  it("has a dozen different peaks, from wet ice to dry asphalt", () => {
    const peaks = FIRM_SURFACES.map(peakOn);
    expect(new Set(peaks.map((peak) => peak.toFixed(2))).size).toBeGreaterThanOrEqual(12);
    expect([Math.min(...peaks), Math.max(...peaks)]).toEqual([peakOn("wet-ice"), peakOn("asphalt")]);
  });

  it("loses more to a locked wheel when wet, and nothing on gravel", () => {
    const locked = (name) => curveOn(name).at(-1) / peakOn(name);
    expect(locked("wet-asphalt")).toBeLessThan(locked("asphalt"));
    expect(locked("gravel")).toBe(1);
  });
});

it("turns toward the side that grips when it brakes on split friction", () => {
  const headingWithIce = (south, north) => {
    const drive = onAsphalt({ start: { speed: 15 }, features: [patch("ice", -10, south, 200, north)] });
    return run(drive, 0.8, { brake: 1 }).heading;
  };
  expect(headingWithIce(0, 20)).toBeLessThan(-0.1);
  expect(headingWithIce(-20, 0)).toBeCloseTo(-headingWithIce(0, 20), 3);
});

it("meets a jump in friction with the front wheels first", () => {
  const drive = onAsphalt({ start: { speed: 15 }, features: [patch("ice", 10, -20, 200, 20)] }, "trainer", NO_ABS);
  const { Wheel } = drive.world.components;
  const friction = (wheel) => -Wheel.driveForce[wheel.entity] / Wheel.load[wheel.entity];
  const straddling = [];
  run(drive, 1, { brake: 0.5 }, ({ wheels }) => {
    if (wheels[0].x > 10.5 && wheels[2].x < 9.8)
      straddling.push([0, 2].map((i) => friction(drive.world.driven.wheels[i])));
  });
  expect(straddling.length).toBeGreaterThan(5);
  for (const [front, rear] of straddling) expect([front < 0.12, rear > 0.25]).toEqual([true, true]);
});

describe("uneven ground", () => {
  it("holds a vehicle just as a plane does, where it is one", () => {
    const standing = (terrain) => {
      const drive = onAsphalt({ terrain: { surface: "asphalt", gradeEast: 0.2, gradeNorth: 0.25, ...terrain } });
      const { z, pitch, wheels } = run(drive, 2, { brake: 1 });
      return [z, pitch, ...wheels.map(({ load }) => load / 10_000)];
    };
    expect(standing({ hills: { height: 0 } })).toEqual(standing({}).map((value) => expect.closeTo(value, 2)));
  });

  it("keeps its speed over waves but for what its dampers take, forward and back", () => {
    const shapes = [{ type: "moguls", x: -300, length: 600, wavelength: 30, height: 0.3, staggered: false }];
    for (const speed of [10, -10]) {
      const [flat, wavy] = [[], shapes].map((shapes) => {
        const { readings, z } = run(onAsphalt({ terrain: { surface: "asphalt", shapes }, start: { speed } }), 10);
        return Math.sqrt(readings.speed ** 2 + 2 * 9.81 * z);
      });
      expect(wavy / flat).toBeCloseTo(1, 1);
    }
  });

  it("bridges a hole that is smaller than its tyre's patch, and drops into a large one", () => {
    const leastLoad = (radius) => {
      const shapes = [{ type: "pothole", x: 8, y: 0.73, radius, depth: 0.08 }];
      const drive = onAsphalt({ terrain: { surface: "asphalt", shapes }, start: { speed: 8 } });
      let least = Infinity;
      run(drive, 1, {}, ({ wheels }) => (least = Math.min(least, wheels[0].load)));
      return least / drive.world.driven.wheels[0].staticLoad;
    };
    expect(leastLoad(0.1)).toBeGreaterThan(0.8);
    expect(leastLoad(0.7)).toBeLessThan(0.3);
  });

  it("shakes twice as hard for each class of ISO 8608", () => {
    const [b, c] = ["iso-b", "iso-c"].map((roughness) => {
      const drive = onAsphalt({ terrain: { surface: "asphalt", roughness }, start: { speed: 20 } });
      const loads = [];
      run(drive, 8, { gear: 4, throttle: 0.2 }, ({ wheels }) => loads.push(wheels[2].load));
      const mean = loads.reduce((sum, load) => sum + load) / loads.length;
      return Math.sqrt(loads.reduce((sum, load) => sum + (load - mean) ** 2, 0) / loads.length);
    });
    expect(Math.abs(c / b - 2)).toBeLessThan(0.25);
  });
});
