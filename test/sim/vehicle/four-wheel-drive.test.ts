import { describe, expect, it } from "vitest";
import { Vector } from "../../../src/math/space.ts";
import { SURFACES } from "../../../src/world/terrain/surfaces.ts";
import { onAsphalt, run } from "../../support/driving.ts";

const OPEN_CENTRE = { "vehicle.coupling": { lock: 0, lockShare: 0 } };
const OPEN_AXLE = { differentialLock: 0, differentialLockShare: 0 };
const OPEN_AXLES = { "vehicle.axles": { front: OPEN_AXLE, rear: OPEN_AXLE } };

const wetIce = (west, south, east, north) => ({
  type: "patch",
  surface: "wet-ice",
  outline: [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ],
});

/** The furthest that it gets to the east in a hill start. */
function climb(scene, throttle, set = {}) {
  let furthest = 0;
  const controls = (t) => ({ gear: 1, throttle, brake: t < 0.6 ? 1 : 0 });
  run(onAsphalt(scene, "offroader", set), 6, controls, ({ x }) => (furthest = Math.max(furthest, x)));
  return furthest;
}

describe("gradeability", () => {
  // With all its weight on driven wheels, a vehicle climbs until tan α = μ.
  const friction = (surface) => 0.92 * SURFACES[surface].grip;

  it.each(["asphalt", "dirt", "packed-snow"])("on %s is near the tyres' friction, and never over it", (surface) => {
    const up = (share) => climb({ terrain: { surface, gradeEast: share * friction(surface) } }, 0.45);
    expect(up(0.7)).toBeGreaterThan(1.5);
    expect(up(1.05)).toBeLessThan(0.1);
  });

  it("is lost with the rear axle's drive", () => {
    // The front axle alone climbs μ·(b/L)/(1 + μ·h/L), which is 0.41·μ on asphalt.
    const frontDrive = { "vehicle.axles": { front: { driveShare: 1 }, rear: { driveShare: 0 } } };
    const up = (share) => climb({ terrain: { surface: "asphalt", gradeEast: share * 0.92 } }, 0.4, frontDrive);
    expect(up(0.28)).toBeGreaterThan(1.5);
    expect(up(0.45)).toBeLessThan(0.1);
  });
});

// Open differentials give every wheel the push of the weakest, so on wet ice they climb no more than 0.05.
describe("on a grade of 0.15", () => {
  const terrain = { surface: "asphalt", gradeEast: 0.15 };

  it.each([
    ["rear", wetIce(-40, -9, 1.4, 9)],
    ["front", wetIce(2.5, -9, 40, 9)],
  ])("the centre coupling gets it going with its %s axle on ice", (_, ice) => {
    expect(climb({ terrain, features: [ice] }, 0.4)).toBeGreaterThan(2);
    expect(climb({ terrain, features: [ice] }, 0.4, OPEN_CENTRE)).toBeLessThan(0.2);
  });

  it("the limited-slip axles get it going with one side on ice", () => {
    const features = [wetIce(-40, 0, 90, 9)];
    expect(climb({ terrain, features }, 0.4)).toBeGreaterThan(5);
    expect(climb({ terrain, features }, 0.4, OPEN_AXLES)).toBeLessThan(0.2);
  });
});

it("drives on with a wheel in the air", () => {
  const shapes = [{ type: "pothole", x: 0, y: 0.81, radius: 1.3, depth: 0.9 }];
  const scene = { terrain: { surface: "asphalt", gradeEast: 0.05, shapes } };
  expect(onAsphalt(scene, "offroader").observation.wheels[2].load).toBe(0);
  expect(climb(scene, 0.4)).toBeGreaterThan(5);
  expect(climb(scene, 0.4, { ...OPEN_CENTRE, ...OPEN_AXLES })).toBeLessThan(0.5);
});

it("only loses energy to its couplings in a tight turn", () => {
  const coast = (set) => {
    const speeds = [];
    const drive = onAsphalt({ start: { speed: 4 } }, "offroader", set);
    run(drive, 4, { steering: 1 }, ({ tick, readings }) => tick % 50 === 0 && speeds.push(readings.speed));
    return speeds;
  };
  const coupled = coast({});
  expect(coupled).toEqual(coupled.toSorted((a, b) => b - a));
  expect(coupled.at(-1)).toBeLessThan(coast({ ...OPEN_CENTRE, ...OPEN_AXLES }).at(-1));
});

describe("its hull", () => {
  const { bodies } = onAsphalt({}, "offroader").setup.vehicle;
  const { approachAngle, departureAngle, breakoverAngle } = bodies.chassis.underside;

  /** The least gap, measured upward, between the hull and a ground of height z(x), with the vehicle at rest on z = 0. */
  function gapTo(heightAt) {
    const { hull, motion } = onAsphalt({}, "offroader").world.driven;
    return Math.min(
      ...hull.map(({ place }) => {
        const { x, z } = motion.toWorld(new Vector(), place);
        return z - heightAt(x);
      }),
    );
  }

  // A ramp at α that touches a wheel of radius R begins R·tan(α/2) from its foot.
  const ramp = (angle, distance) => (distance - 0.402 * Math.tan(angle / 2)) * Math.tan(angle);

  it.each([
    ["approach", approachAngle, (angle) => (x) => ramp(angle, x - 2.8)],
    ["departure", departureAngle, (angle) => (x) => ramp(angle, -x)],
    ["breakover", breakoverAngle, (angle) => (x) => ramp(angle / 2, Math.min(x, 2.8 - x))],
  ])("has the %s angle that its file gives, within 3°", (_, angle, groundAt) => {
    expect(gapTo(groundAt(angle - 0.05))).toBeGreaterThan(0);
    expect(gapTo(groundAt(angle + 0.05))).toBeLessThan(0);
  });

  it("creeps over a gentler crest, and hangs on a sharper one", () => {
    const over = (angle) => {
      const ridge = { type: "ramp", x: 5, y: 0, length: 3, height: 3 * Math.tan(angle / 2), top: 0, width: 9 };
      const drive = onAsphalt({ terrain: { surface: "asphalt", shapes: [ridge] } }, "offroader");
      let leastBorne = Infinity;
      const creep = () => ({ gear: 1, throttle: drive.observation.readings.speed < 0.8 ? 0.3 : 0 });
      run(drive, 8, creep, ({ x, wheels }) => {
        const borne = wheels.reduce((sum, { load }) => sum + load, 0) / (2200 * 9.81);
        if (Math.abs(x + 1.4 - 8) < 0.6) leastBorne = Math.min(leastBorne, borne);
      });
      return leastBorne;
    };
    expect(over(0.75 * breakoverAngle)).toBeGreaterThan(0.8);
    expect(over(1.4 * breakoverAngle)).toBeLessThan(0.6);
  });
});
