import { describe, expect, it } from "vitest";
import { overallRatio } from "../../../src/sim/vehicle/gearbox.ts";
import { distanceIn, onAsphalt, run } from "../../support/driving.ts";

const releaseOver = (seconds) => (t) => ({ gear: 1, clutch: Math.max(0, 1 - t / seconds) });

/** Engine speed less the speed of the gearbox's input, rpm. */
function clutchSlip({ world, setup, observation }) {
  const driven = world.driven.wheels.filter(({ axle }) => axle.driveShare > 0);
  const spin = driven.reduce((sum, { entity }) => sum + world.components.Wheel.spin[entity], 0) / driven.length;
  const ratio = overallRatio(setup.vehicle.gearbox, observation.readings.gear);
  return observation.readings.engineRpm - (spin * ratio * 30) / Math.PI;
}

describe.each(["trainer", "bmw-320i"])("the clutch of %s", (vehicle) => {
  it("stalls the engine when it is dropped at idle", () => {
    expect(run(onAsphalt({}, vehicle), 3, releaseOver(0.2)).readings).toMatchObject({ engineRunning: 0, engineRpm: 0 });
  });

  it("creeps away at idle when it is let up slowly", () => {
    const { readings } = run(onAsphalt({}, vehicle), 12, releaseOver(5));
    expect(readings.engineRunning).toBe(1);
    expect(readings.engineRpm).toBeCloseTo(800, -1);
    expect(readings.speed).toBeGreaterThan(1.4);
  });

  it("never stalls with the pedal down, even in an emergency stop", () => {
    const drive = onAsphalt({ start: { speed: 20 } }, vehicle);
    const { readings } = run(drive, 8, { gear: 3, clutch: 1, brake: 1 });
    expect(readings.engineRunning).toBe(1);
  });

  it("stalls when braked to a stop in gear", () => {
    expect(run(onAsphalt({ start: { speed: 10 } }, vehicle), 5, { gear: 2, brake: 0.4 }).readings.engineRunning).toBe(
      0,
    );
  });

  it.each([0, 0.2, 0.5])("locks once in a launch at throttle %f, and stays locked", (throttle) => {
    const drive = onAsphalt({}, vehicle);
    const locked = [];
    run(
      drive,
      8,
      (t) => ({ ...releaseOver(5)(t), throttle }),
      () => locked.push(Math.abs(clutchSlip(drive)) < 0.5),
    );
    expect(locked.filter((now, i) => i > 0 && now !== locked[i - 1])).toEqual([true]);
  });

  it("carries nothing above the biting point, and pulls the revs down under it", () => {
    const drive = onAsphalt({}, vehicle);
    expect(distanceIn(drive, 3, { gear: 1, clutch: 0.66 })).toBeLessThan(1e-4);
    let lowest = Infinity;
    run(drive, 1, { gear: 1, clutch: 0.5 }, ({ readings }) => (lowest = Math.min(lowest, readings.engineRpm)));
    expect(lowest).toBeLessThan(750);
    expect(drive.observation.readings.speed).toBeGreaterThan(0.3);
  });
});

describe("the engine", () => {
  it("stays stalled until the starter turns it, and then idles", () => {
    const drive = onAsphalt();
    run(drive, 2, { gear: 1, brake: 1 });
    expect(run(drive, 2).readings.engineRunning).toBe(0);
    run(drive, 0.6, { starter: 1 });
    expect(run(drive, 4).readings.engineRpm).toBeCloseTo(800, -1);
  });

  it("is still from the first tick with the ignition off, and the starter does nothing", () => {
    const drive = onAsphalt();
    expect(run(drive, 0.01, { ignition: 0 }).readings.engineRpm).toBe(0);
    expect(run(drive, 2, { ignition: 0, starter: 1 }).readings.engineRpm).toBe(0);
  });

  it("lurches the car when it is started in gear", () => {
    expect(distanceIn(onAsphalt(), 1, (t) => ({ gear: 1, ignition: t > 0 ? 1 : 0, starter: 1 }))).toBeGreaterThan(0.1);
  });

  it("is held at its limit on full throttle", () => {
    const { engineRpm } = run(onAsphalt(), 5, { throttle: 1 }).readings;
    expect(Math.abs(engineRpm - 6400)).toBeLessThan(100);
  });

  it("accelerates the car by its torque through the gears", () => {
    // Third gear at 3,800 rpm: 150 N·m, less drag and rolling resistance, on the mass with its spinning parts.
    const radius = 0.296;
    const ratio = 1.28 * 4.35;
    const speed = ((3800 * Math.PI) / 30 / ratio) * radius;
    const force = (150 * ratio * 0.92) / radius - 0.5 * 1.204 * 0.7 * speed ** 2 - 0.012 * 1222 * 9.81;
    const mass = 1222 + (3.8 + 0.17 * ratio ** 2) / radius ** 2;
    const drive = onAsphalt({ start: { speed: speed - 2.2 } });
    const before = run(drive, 1, { gear: 3, throttle: 1 }).readings.speed;
    const after = run(drive, 0.5, { gear: 3, throttle: 1 }).readings.speed;
    expect((after - before) / 0.5 / (force / mass)).toBeCloseTo(1, 1);
  });
});

describe("the automatic", () => {
  it("creeps in drive and in reverse, and doesn't stall on the brake", () => {
    const drive = onAsphalt({}, "trainer-auto");
    expect(distanceIn(drive, 5, { gear: 1, brake: 0.3 })).toBeLessThan(0.01);
    expect(run(drive, 10, { gear: 1 }).readings.speed).toBeGreaterThan(1.2);
    run(drive, 2, { gear: 1, brake: 0.5 });
    expect(run(drive, 10, { gear: -1 }).readings.speed).toBeLessThan(-1.2);
  });

  const cases = [0, 0.05, 0.12].flatMap((grade) => [0.2, 0.35, 0.5, 0.75, 1].map((throttle) => [throttle, grade]));
  it.each(cases)("doesn't hunt at throttle %f on a grade of %f", (throttle, gradeEast) => {
    const gears = [1];
    const drive = onAsphalt({ terrain: { surface: "asphalt", gradeEast } }, "trainer-auto");
    run(
      drive,
      60,
      { gear: 1, throttle },
      ({ readings }) => readings.gear !== gears.at(-1) && gears.push(readings.gear),
    );
    expect(gears.filter((gear, i) => gear < gears[i - 1]).length).toBeLessThanOrEqual(1);
    expect(gears.length).toBeLessThanOrEqual(6);
  });

  it("changes up through every gear, and kicks down", () => {
    const drive = onAsphalt({}, "trainer-auto");
    expect(run(drive, 50, { gear: 1, throttle: 0.35 }).readings.gear).toBe(5);
    expect(run(drive, 3, { gear: 1, throttle: 1 }).readings.gear).toBeLessThan(4);
  });
});

it("spins the wheel that is on ice through an open differential, and pulls away with a locking one", () => {
  const ice = {
    type: "patch",
    surface: "ice",
    outline: [
      [-9, 0],
      [90, 0],
      [90, 9],
      [-9, 9],
    ],
  };
  const launch = (lock) => {
    const drive = onAsphalt({ features: [ice] }, "trainer-auto", { "vehicle.axles.front.differentialLock": lock });
    return run(drive, 2, { gear: 1, throttle: 0.6 }).readings.speed;
  };
  // Both wheels can push only as hard as the one on ice: 2 × 0.1 × 3,500 N on 1,222 kg, for 2 s.
  expect(launch(0)).toBeLessThan(1.3);
  expect(launch(400)).toBeGreaterThan(2 * launch(0));
});
