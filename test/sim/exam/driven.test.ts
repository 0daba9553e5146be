// The rules that depend on the engine, the brakes, the ground or a collision, with the real vehicle.
import { describe, expect, it } from "vitest";
import { Drive } from "../../../src/sim/drive.ts";
import { createInstructor } from "../../../src/sim/instructor/instructor.ts";
import { loadSetup } from "../../../src/world/scene/setup.ts";
import { restingControls } from "../../../src/world/vehicle/controls.ts";
import { dimensionsOf } from "../../../src/world/vehicle/dimensions.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { loadHavok } from "../../../tools/host/havok.ts";

const havok = await loadHavok();
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** Each of these scenes has its item at the origin, along x. */
function begin(scene, vehicle, set = {}) {
  const drive = new Drive(loadSetup(diskFiles, { scene, vehicle, set, practice: true }), { havok });
  const seen = drive.observation;
  const run = {
    drive,
    seen,
    item: drive.layout.course.items[0],
    car: dimensionsOf(drive.setup.vehicle),
    /** `controls` may be a function, which is asked each tick. */
    until(isDone, controls) {
      const giveUp = drive.tick + 6000;
      while (!isDone() && drive.tick < giveUp) {
        drive.step({ ...restingControls(), ...(typeof controls === "function" ? controls() : controls) });
      }
      expect(isDone()).toBe(true);
      return run;
    },
    hold(seconds, controls) {
      const end = drive.tick + seconds * 100;
      return run.until(() => drive.tick >= end, controls);
    },
    /** An automatic's controls for keeping a speed along the line at y. */
    cruise: (y, speed) => () => ({
      gear: 1,
      steering: clamp(0.6 * (y - seen.y) - 3 * seen.heading, -1, 1),
      throttle: clamp(0.5 * (speed - seen.readings.speed), 0, 0.6),
      brake: clamp(0.3 * (seen.readings.speed - speed), 0, 1),
    }),
    rules() {
      const { faults } = drive.result();
      drive.dispose();
      return faults.map((fault) => fault.rule);
    },
  };
  return run;
}

const startAt = (x, y, speed = 0) => ({ "scene.start": { x, y, heading: 0, speed } });

describe("the engine", () => {
  const stalled = () => begin("s-curve", "trainer").hold(1, { gear: 1, clutch: 1 }).hold(2, { gear: 1, brake: 1 });

  it("stalls once when the clutch is dropped against the brake, and restarts in neutral for nothing more", () => {
    const run = stalled().hold(1, { starter: 1, brake: 1 }).hold(1, {});
    expect(run.seen.readings.engineRunning).toBe(1);
    expect(run.rules()).toEqual(["stall"]);
  });

  it("must not be restarted in gear", () => {
    expect(stalled().hold(1.5, { starter: 1, gear: 1, clutch: 1 }).rules()).toEqual(["stall", "started-in-gear"]);
  });

  it("doesn't stall with the clutch down, or when the key turns it off", () => {
    const run = begin("s-curve", "trainer").hold(2, { gear: 1, clutch: 1, brake: 1 }).hold(2, { ignition: 0 });
    expect(run.seen.readings.engineRunning).toBe(0);
    expect(run.hold(1, {}).rules()).toEqual([]);
  });
});

describe("moving off", () => {
  it.each([
    [{ seatbelt: 0 }, "no-belt"],
    [{ handbrake: 0.6 }, "handbrake-on"],
  ])("with %j is one fault, and waiting like that is none", (lapse, rule) => {
    const moveOff = (controls) => {
      const run = begin("s-curve", "trainer-auto").hold(3, lapse);
      return run.until(() => run.seen.x > -12, { gear: 1, throttle: 0.6, ...controls }).rules();
    };
    expect(moveOff(lapse)).toEqual([rule]);
    expect(moveOff({})).toEqual([]);
  });
});

describe("the hill", () => {
  // An automatic is simple to place at the line, so here it is judged too.
  function startAfterRolling(seconds) {
    const run = begin("hill-start", "trainer-auto", {
      ...startAt(-8, -0.6),
      "rules.items.hill-start.manualOnly": false,
    });
    run.until(() => run.seen.x + run.car.front > run.item.stopLine - 0.1, run.cruise(-0.6, 1.2));
    run.hold(1, { brake: 1 }).hold(1, { handbrake: 1 }).hold(seconds, {});
    run.hold(1, { gear: 1, brake: 1, throttle: 0.3 });
    return run.until(() => run.seen.x > run.item.crest, run.cruise(-0.6, 3)).rules();
  }

  it("judges a brief stop at the line, when the driver goes on from it", () => {
    const set = { ...startAt(-8, -0.6), "rules.items.hill-start.manualOnly": false };
    const run = begin("hill-start", "trainer-auto", set);
    run.until(() => run.seen.x + run.car.front > run.item.stopLine - 0.1, run.cruise(-0.6, 1.2));
    run.hold(1.2, { gear: 1, brake: 1, throttle: 0.3 });
    run.until(() => run.seen.x > run.item.crest, run.cruise(-0.6, 3));
    expect(run.rules()).toEqual(["hill-start/no-handbrake"]);
  });

  // Free on a 10% slope, a car rolls about ½ · 0.9 m/s² · t²: 2 cm, 16 cm and 65 cm.
  it.each([
    [0.2, []],
    [0.6, ["hill-start/rolled-back"]],
    [1.2, ["hill-start/rolled-far-back"]],
  ])("after %d s without a brake gives %j", (seconds, rules) => {
    expect(startAfterRolling(seconds)).toEqual(rules);
  });
});

describe("a learner's hill start in a manual", () => {
  /** The instructor drives, but for one episode that begins this far short of the line. */
  function interrupted(shortBy, episode) {
    const run = begin("hill-start", "trainer");
    const instructor = createInstructor(run.drive.setup, run.drive.layout);
    const asTaught = () => instructor(run.seen);
    run.until(() => run.seen.x + run.car.front > run.item.stopLine - shortBy, asTaught);
    episode(run);
    return run.until(() => run.drive.ended, asTaught).rules();
  }

  it("may pause just short of the line, and creep up to it", () => {
    expect(interrupted(0.5, (run) => run.hold(1.3, { gear: 1, clutch: 1, brake: 0.5 }))).toEqual([]);
  });

  it("loses only the stall for stalling early, although the car rocks as the bite is found", () => {
    const recover = (run) =>
      run
        .hold(1.5, { gear: 1, brake: 0.6 })
        .hold(1, { clutch: 1, brake: 0.5, handbrake: 1, starter: 1 })
        .hold(1, { gear: 1, clutch: 1, handbrake: 1 })
        .hold(1, { gear: 1, clutch: 0.42, throttle: 0.3, handbrake: 1 });
    expect(interrupted(4, recover)).toEqual(["stall"]);
  });
});

describe("the first beam", () => {
  function ride(before, after) {
    const run = begin("one-side-bridge", "trainer-auto", startAt(-6, 0.495 + before));
    const [beam] = run.item.beams;
    run.until(() => run.seen.x > beam.start + 0.2, run.cruise(0.495 + before, 1.5));
    return run.until(() => run.seen.x > beam.end + 1, run.cruise(0.495 + after, 1.5)).rules();
  }

  it("is ridden for nothing a little off its centre", () => {
    expect(ride(0.06, 0.06)).toEqual([]);
  });

  it("is missed by both wheels when they pass beside it", () => {
    expect(ride(0.3, 0.3)).toEqual(["one-side-bridge/beam-missed", "one-side-bridge/beam-missed"]);
  });

  it("is dropped off by both wheels when the car is steered away", () => {
    expect(ride(0, -2)).toEqual(["one-side-bridge/dropped-off", "one-side-bridge/dropped-off"]);
  });
});

describe("the first gate", () => {
  // It leaves 0.3 m on each side of the body.
  it.each([
    [0.25, []],
    [0.4, ["limited-door/pole-touched"]],
  ])("passed %d m off its middle gives %j", (y, rules) => {
    const run = begin("limited-door", "trainer-auto", startAt(-40, y));
    expect(run.until(() => run.seen.x > run.item.gates[0][0] + 4, run.cruise(y, 7)).rules()).toEqual(rules);
  });
});
