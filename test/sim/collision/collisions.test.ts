import { describe, expect, it } from "vitest";
import { restoreKeyframe, saveKeyframe, stateHash } from "../../../src/sim/keyframe.ts";
import { runTick } from "../../../src/sim/schedule.ts";
import { restingControls } from "../../../src/world/vehicle/controls.ts";
import { host, onAsphalt, run } from "../../support/driving.ts";

const FRONT = 3.473;
const wallAt = (x) => ({ type: "wall", x: x + 0.05, heading: Math.PI / 2, length: 20, thickness: 0.1 });

/** The upright part of a loose prop's own z axis. */
function uprightness(drive, index = 0) {
  const [qx, qy] = drive.snapshot().props.slice(index * 7 + 3);
  return 1 - 2 * (qx * qx + qy * qy);
}

describe("a wall 0.1 m thick", () => {
  it.each([0.3, 2, 15, 40])("stops a car that meets it at %f m/s", (speed) => {
    const wall = FRONT + Math.min(speed, 5) / 2;
    const drive = onAsphalt({ props: [wallAt(wall)], start: { speed } });
    let furthest = 0;
    const end = run(drive, 3, {}, ({ x }) => (furthest = Math.max(furthest, x + FRONT)));
    expect(furthest).toBeGreaterThan(wall - 0.05);
    expect(furthest).toBeLessThan(wall + 0.1);
    expect(end.readings.speed).toBeLessThan(0.02);
    expect(end.readings.speed).toBeGreaterThan(-0.25 * speed);
    expect(end.readings.impacts).toBeGreaterThan(0.5 * 1222 * speed);
    drive.dispose();
  });

  it("holds a car that pushes on it, and lets it reverse away", () => {
    const drive = onAsphalt({ props: [wallAt(4)] }, "trainer-auto");
    expect(run(drive, 8, { gear: 1, throttle: 0.4 }).x + FRONT).toBeCloseTo(4, 1);
    expect(run(drive, 4, { gear: -1 }).x).toBeLessThan(-2);
    drive.dispose();
  });

  it("works as well 50 km from the origin", () => {
    const drive = onAsphalt({ props: [wallAt(50_010)], start: { x: 50_000, speed: 5 } });
    let furthest = 0;
    run(drive, 3, {}, ({ x }) => (furthest = Math.max(furthest, x + FRONT)));
    expect(furthest).toBeCloseTo(50_010, 1);
    drive.dispose();
  });
});

describe("raised ground with a sheer face", () => {
  const dock = (height) => ({
    type: "strip",
    x: 8,
    width: 60,
    profile: [
      [0, height],
      [30, height],
    ],
  });
  const drum = { type: "disc", x: 12, radius: 4, height: 1 };

  it.each([
    [dock(0.35), 8, 0],
    [dock(1.5), 8, 0],
    [dock(1), 4, 1.37],
    [dock(3), 15, 0.5],
    [drum, 10, 0.1],
  ])("stops the car, and doesn't throw it (%#)", (feature, speed, heading) => {
    const drive = onAsphalt({ features: [feature], start: { speed, heading, x: heading > 1 ? 5 : 0 } });
    let highest = 0;
    run(drive, 4, {}, ({ z }) => (highest = Math.max(highest, z)));
    expect(drive.observation.readings.impacts).toBeGreaterThan(100);
    expect(highest).toBeLessThan(0.6);
    drive.dispose();
  });

  it("can be driven up by its ramp, and along", () => {
    const ramp = {
      type: "strip",
      x: 5,
      width: 5,
      profile: [
        [0, 0],
        [10, 1.5],
        [60, 1.5],
      ],
    };
    const drive = onAsphalt({ features: [ramp], start: { speed: 8 } });
    const end = run(drive, 5);
    expect(end.z).toBeCloseTo(1.5, 1);
    expect(end.readings.impacts).toBe(0);
    drive.dispose();
  });
});

describe("a cone", () => {
  it("topples when it is hit, comes to rest on the ground, and hardly slows the car", () => {
    const drive = onAsphalt({ props: [{ type: "cone", x: 8, y: 0.7 }], start: { speed: 8 } });
    const touched = new Set();
    const { readings } = run(drive, 2, {}, (seen) => seen.touched.forEach((index) => touched.add(index)));
    expect([...touched]).toEqual([0]);
    expect(readings.speed).toBeGreaterThan(7.3);
    run(drive, 12, { brake: 1 });
    const resting = drive.snapshot().props;
    expect(uprightness(drive)).toBeLessThan(0.2);
    expect(resting[2]).toBeGreaterThan(-0.01);
    expect(resting[2]).toBeLessThan(0.2);
    run(drive, 2, { brake: 1 });
    expect(drive.snapshot().props).toEqual(resting);
    drive.dispose();
  });

  it("stays as it is, on a slope too, when the car passes close by", () => {
    const scene = {
      terrain: { surface: "asphalt", gradeEast: 0.1 },
      props: [{ type: "cone", x: 8, y: 1.1 }],
      start: { speed: 8 },
    };
    const drive = onAsphalt(scene);
    const before = drive.snapshot().props;
    expect(run(drive, 3).readings.impacts).toBe(0);
    expect(drive.snapshot().props).toEqual(before);
    drive.dispose();
  });
});

describe("a hanging pole", () => {
  it("swings from its pivot with a rod's period, and comes to hang straight again", () => {
    const drive = onAsphalt({ props: [{ type: "hanging-pole", x: 5, height: 3 }], start: { speed: 2 } });
    run(drive, 0.85);
    run(drive, 0.5, { brake: 1 });
    run(drive, 0.5, { gear: -1, clutch: 0.4, throttle: 0.4 });
    run(drive, 2, { gear: -1, throttle: 0.3 });
    const offsets = [];
    run(drive, 6, { brake: 1, clutch: 1 }, () => offsets.push(drive.snapshot().props[0] - 5));
    const crossings = offsets.flatMap((offset, i) => (offset * offsets[i - 1] < 0 ? [i / 100] : []));
    // T = 2π·√(2ℓ/3g)
    expect(crossings[2] - crossings[0]).toBeCloseTo(2 * Math.PI * Math.sqrt((2 * 2.65) / (3 * 9.81)), 0);
    run(drive, 60, { brake: 1, clutch: 1 });
    expect(uprightness(drive)).toBeGreaterThan(0.9995);
    drive.dispose();
  });

  it.each([
    [0.85, true],
    [0.89, false],
  ])("at %f m from the centre line is touched: %s", (y, expected) => {
    for (const speed of [0.05, 7]) {
      const set = { "vehicle.tyres.front.coefficients.QSY1": 0, "vehicle.tyres.rear.coefficients.QSY1": 0 };
      const drive = onAsphalt(
        { props: [{ type: "hanging-pole", x: speed > 1 ? 8 : 3.55, y }], start: { speed } },
        "trainer",
        set,
      );
      let touched = false;
      const { readings } = run(drive, speed > 1 ? 2 : 12, {}, (seen) => (touched ||= seen.touched.length > 0));
      expect(touched).toBe(expected);
      expect(readings.speed).toBeGreaterThan(0.9 * speed);
      drive.dispose();
    }
  });
});

describe("a keyframe in the middle of a collision", () => {
  const cones = Array.from({ length: 6 }, (_, i) => ({ type: "cone", x: 9 + i * 0.8, y: (i % 3) * 0.6 - 0.6 }));
  const props = [...cones, { type: "hanging-pole", x: 10 }, { type: "wall", x: 14, y: 1.5, heading: -0.3, length: 30 }];
  const controls = { ...restingControls(), gear: 1, throttle: 0.5, steering: 0.1 };
  const start = () => onAsphalt({ props, start: { speed: 6 } }, "trainer-auto");
  const runTo = (world, tick) => {
    while (world.tick < tick) runTick(world, controls);
    return stateHash(world);
  };

  it("restores, in a fresh world and in the same one, to a run that equals the unbroken one", () => {
    const unbroken = start();
    runTo(unbroken.world, 200);
    expect(unbroken.observation.touched.length).toBeGreaterThan(0);
    const keyframe = structuredClone(saveKeyframe(unbroken.world));
    const expected = runTo(unbroken.world, 650);
    for (const drive of [start(), unbroken]) {
      restoreKeyframe(drive.world, keyframe);
      expect(runTo(drive.world, 650)).toBe(expected);
      drive.dispose();
    }
  });

  it("can't be taken between keyframe ticks", () => {
    const drive = start();
    runTo(drive.world, 50);
    expect(() => saveKeyframe(drive.world)).toThrow(/every 100 ticks/);
    drive.dispose();
  });

  it("leaves nothing allocated in Havok", () => {
    const before = host.havok.HP_GetStatistics()[1];
    const drive = start();
    runTo(drive.world, 350);
    expect(host.havok.HP_GetStatistics()[1]).not.toEqual(before);
    drive.dispose();
    expect(host.havok.HP_GetStatistics()[1]).toEqual(before);
  });
});
