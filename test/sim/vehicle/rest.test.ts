import { describe, expect, it } from "vitest";
import { distanceIn, onAsphalt, run } from "../../support/driving.ts";

const HEADINGS = Array.from({ length: 8 }, (_, i) => (i * Math.PI) / 4);

describe.each(["trainer", "bmw-320i"])("%s at rest", (vehicle) => {
  it.each(HEADINGS)("holds still for 60 s on a 20%% slope with the handbrake on, at heading %f", (heading) => {
    const drive = onAsphalt({ terrain: { surface: "asphalt", gradeEast: 0.2 }, start: { heading } }, vehicle);
    expect(distanceIn(drive, 60, { handbrake: 1 })).toBeLessThan(0.001);
  });

  it("is still after a hard stop", () => {
    const drive = onAsphalt({ start: { speed: 15 } }, vehicle);
    let fastest = 0;
    run(drive, 5, { brake: 1 });
    run(drive, 3, { brake: 1 }, ({ readings }) => (fastest = Math.max(fastest, Math.abs(readings.speed))));
    expect(fastest).toBeLessThan(0.001);
  });

  it.each([0, 1])("doesn't drift when steered from lock to lock, with the brake at %i", (brake) => {
    const drive = onAsphalt({}, vehicle);
    expect(distanceIn(drive, 20, (t) => ({ brake, steering: Math.sin(Math.PI * t * 0.5) }))).toBeLessThan(0.001);
    expect(Math.abs(drive.observation.heading)).toBeLessThan(1e-4);
  });
});

it.each(["PKY1", "PKY2", "LKY"])("stays still on tyres whose %s has the other sign", (name) => {
  const value = { PKY1: 17, PKY2: -1.6, LKY: -1 }[name];
  const set = {
    [`vehicle.tyres.front.coefficients.${name}`]: value,
    [`vehicle.tyres.rear.coefficients.${name}`]: value,
  };
  const drive = onAsphalt({ terrain: { surface: "asphalt", gradeNorth: 0.1 } }, "trainer", set);
  expect(distanceIn(drive, 5, { handbrake: 1 })).toBeLessThan(0.001);
});

it("shares its weight between the axles by the lever rule", () => {
  // CommonRoad's static axle loads for this car.
  const loads = run(onAsphalt({}, "bmw-320i"), 1).wheels.map((wheel) => wheel.load);
  expect(loads[0] + loads[1]).toBeCloseTo(5852.1, -1);
  expect(loads[2] + loads[3]).toBeCloseTo(4873.1, -1);
});

it("rolls down a slope at g·sin θ, less what its wheels' inertia takes", () => {
  const drive = onAsphalt({ terrain: { surface: "asphalt", gradeEast: -0.1 } }, "bmw-320i");
  const early = run(drive, 2).readings.speed;
  const late = run(drive, 2).readings.speed;
  const mass = 1093.3;
  const spinningMass = (4 * 1.7) / 0.338 ** 2;
  expect((late - early) / 2).toBeCloseTo((9.81 * Math.sin(Math.atan(0.1)) * mass) / (mass + spinningMass), 2);
});

it("slides off a slope that is steeper than its grip, whatever the brakes do", () => {
  const drive = onAsphalt({ terrain: { surface: "ice", gradeEast: 0.2 } });
  expect(distanceIn(drive, 3, { brake: 1, handbrake: 1 })).toBeGreaterThan(3);
});
