import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distanceIn, onAsphalt, run } from "../../support/driving.ts";

const NO_ABS = { "vehicle.brakes.abs": false };

describe("braking", () => {
  it("takes the same distance at any heading", () => {
    const distances = [0, 1e-9, 0.3, Math.PI / 2, Math.PI, -2].map((heading) =>
      distanceIn(onAsphalt({ start: { heading, speed: 20 } }), 4, { brake: 1 }),
    );
    expect(Math.max(...distances) - Math.min(...distances)).toBeLessThan(0.001);
  });

  it.each([
    ["asphalt", 1],
    ["gravel", 0.6],
    ["ice", 0.1],
  ])("with anti-lock is near v²/2μg on %s, whose grip is %f", (surface, grip) => {
    const ideal = 15 ** 2 / (2 * 1.05 * grip * 9.81);
    const distance = distanceIn(onAsphalt({ terrain: { surface }, start: { speed: 15 } }), 20, { brake: 1 });
    expect(distance / ideal).toBeGreaterThan(0.88);
    expect(distance / ideal).toBeLessThan(1.2);
  });

  it("still steers with anti-lock, and ploughs straight on without it", () => {
    const swerve = (set) =>
      run(onAsphalt({ start: { speed: 20 } }, "trainer", set), 4, (t) => ({ brake: 1, steering: t > 0.3 ? 0.2 : 0 }));
    expect(swerve({}).y).toBeGreaterThan(1.5);
    expect(Math.abs(swerve(NO_ABS).y)).toBeLessThan(0.3);
  });

  it("isn't thrown back by its tyres after a skid", () => {
    let furthest = 0;
    const drive = onAsphalt({ start: { speed: 15 } }, "trainer", NO_ABS);
    const end = run(drive, 5, { brake: 1 }, ({ wheels }) => (furthest = Math.max(furthest, wheels[0].x)));
    expect(furthest - end.wheels[0].x).toBeLessThan(0.05);
  });
});

describe("steering", () => {
  it("turns at walking pace on the circle that Ackermann's geometry gives", () => {
    const drive = onAsphalt({ start: { speed: 1.2 } });
    const { readings, yawRate, wheels, heading } = run(drive, 3, { steering: 1 });
    expect(readings.speed / yawRate / (2.603 / Math.tan(0.62))).toBeCloseTo(1, 1);
    // cot outer − cot inner = track / wheelbase
    const [inner, outer] = wheels.map((wheel) => 1 / Math.tan(wheel.heading - heading));
    expect(outer - inner).toBeCloseTo(1.46 / 2.603, 6);
  });

  it("pulls the wheel back to the centre, and goes light when the front tyres let go", () => {
    const torque = (surface, steering) =>
      run(onAsphalt({ terrain: { surface }, start: { speed: 20 } }), 1.5, { steering }).readings.rackTorque;
    expect(torque("asphalt", 0.05)).toBeLessThan(-1);
    expect(torque("asphalt", -0.05)).toBeCloseTo(-torque("asphalt", 0.05), 6);
    expect(Math.abs(torque("ice", 0.05))).toBeLessThan(Math.abs(torque("asphalt", 0.05)) / 4);
  });

  it("builds side force over the tyre's relaxation length", () => {
    const drive = onAsphalt({ terrain: { surface: "ice" }, start: { speed: 1 } });
    const { Wheel } = drive.world.components;
    // On ice the body hardly answers in a centimetre, so the slip angle is the steer, of which 1 − e^(−s/σ) acts.
    run(drive, 0.01, { steering: 0.1 });
    const share = -Wheel.slipAngle[drive.world.driven.wheels[0].entity] / (0.1 * 0.62);
    expect(share / (1 - Math.exp(-0.01 / 0.35))).toBeCloseTo(1, 1);
  });

  it("rolls less with a stiffer anti-roll bar", () => {
    const lean = (bar) => {
      const drive = onAsphalt({ start: { speed: 15 } }, "trainer", { "vehicle.axles.front.antiRollStiffness": bar });
      run(drive, 2, { steering: 0.08 });
      const { wheels } = drive.snapshot();
      return wheels[7] - wheels[2];
    };
    expect(lean(60_000)).toBeGreaterThan(0);
    expect(lean(60_000)).toBeLessThan(0.6 * lean(0));
  });
});

describe("steps", () => {
  const strip = (y, width, profile, heading = 0) => ({ type: "strip", x: 6, y, heading, width, profile });

  it("climbs a 0.15 m kerb from a standstill against it", () => {
    const drive = onAsphalt(
      {
        features: [
          strip(0, 20, [
            [0, 0.15],
            [50, 0.15],
          ]),
        ],
      },
      "trainer-auto",
    );
    // Idling, it rolls up to the kerb and stays there. A circle of radius R meets a step h high √(2Rh − h²) ahead of its centre.
    const held = run(drive, 20, () => ({ gear: 1, brake: drive.observation.readings.speed > 0.3 ? 0.2 : 0 }));
    expect(6 - held.wheels[0].x).toBeCloseTo(Math.sqrt(2 * 0.29 * 0.15 - 0.15 ** 2), 1);
    const pedal = () => ({ gear: 1, throttle: drive.observation.readings.speed < 1 ? 0.5 : 0 });
    run(drive, 10, pedal);
    expect(drive.observation.z).toBeCloseTo(0.15, 2);
    expect(drive.observation.x).toBeGreaterThan(8);
  });

  it("rides a 0.2 m beam with its left wheels, and drops off where the beam veers away", () => {
    const beam = strip(
      0.735,
      0.2,
      [
        [0, 0],
        [1.2, 0.08],
        [40, 0.08],
      ],
      -0.01,
    );
    const drive = onAsphalt({ features: [beam] }, "trainer-auto");
    const heights = [];
    run(drive, 25, { gear: 1 }, ({ wheels }) =>
      heights.push([wheels[0].x, wheels[0].groundHeight, wheels[1].groundHeight, wheels[0].load]),
    );
    const at = (x) => heights.find((entry) => entry[0] > x);
    expect(at(10).slice(1, 3)).toEqual([0.08, 0]);
    expect(at(10)[3]).toBeGreaterThan(3000);
    expect(at(38).slice(1, 3)).toEqual([0, 0]);
  });
});

it("lies on its side or roof after rolling over, and doesn't fall through the ground", () => {
  const drive = onAsphalt({ start: { speed: 25 } }, "trainer", {
    "vehicle.bodies.chassis.centreOfGravity": [1.5, 0, 1.1],
  });
  run(drive, 20, (t) => ({ steering: t < 3 ? 0.5 : 0, brake: t > 3 ? 1 : 0 }));
  const { position, velocity } = drive.world.driven.motion;
  expect(drive.observation.wheels.filter(({ load }) => load > 0).length).toBeLessThan(3);
  expect(position.z).toBeGreaterThan(0.25);
  expect(Math.hypot(velocity.x, velocity.y, velocity.z)).toBeLessThan(0.01);
});

it("never gains speed or height from kerbs, discs and steering alone", () => {
  const features = Array.from({ length: 60 }, (_, i) => ({
    type: "disc",
    x: 6 + (i % 10) * 4,
    y: Math.floor(i / 10) * 3 - 7.5,
    radius: 0.8,
    height: 0.12,
  }));
  const script = fc.array(
    fc.record({ steering: fc.double({ min: -1, max: 1, noNaN: true }), handbrake: fc.constantFrom(0, 0, 1) }),
    { minLength: 8, maxLength: 8 },
  );
  const property = fc.property(script, fc.integer({ min: 3, max: 25 }), (moves, speed) => {
    const drive = onAsphalt({ features, start: { speed } });
    const { position, velocity } = drive.world.driven.motion;
    const energy = () => (velocity.x ** 2 + velocity.y ** 2 + velocity.z ** 2) / 2 + 9.81 * position.z;
    // The spinning wheels hold a further 4% of the body's kinetic energy.
    const most = energy() + (0.04 * speed ** 2) / 2;
    let highest = 0;
    run(
      drive,
      8,
      (t) => moves[Math.floor(t)],
      () => (highest = Math.max(highest, energy())),
    );
    expect(highest).toBeLessThan(most);
    expect(position.z).toBeGreaterThan(0.2);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
