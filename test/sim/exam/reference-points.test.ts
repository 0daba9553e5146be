// The prompts name reference points. A driver who does just what they say, at a keyboard's pace, must earn no fault.
import { expect, it } from "vitest";
import { Drive } from "../../../src/sim/drive.ts";
import { Footwork } from "../../../src/sim/instructor/footwork.ts";
import { loadSetup } from "../../../src/world/scene/setup.ts";
import { restingControls } from "../../../src/world/vehicle/controls.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { host } from "../../support/driving.ts";

const [FRONT, REAR, MIRROR] = [3.473, -1, 1.83];
const SECONDS_TO_LOCK = 1.3;
const CREEP = 0.83;
const DEGREE = Math.PI / 180;

/** `trainer`, this far left of the centre line. Each of these scenes has its item at the origin, along x. */
function learner(scene, y) {
  const set = { "scene.start": { x: -6, y } };
  const drive = new Drive(loadSetup(diskFiles, { scene, set, practice: true }), host);
  const car = drive.observation;
  const footwork = new Footwork(drive.setup.vehicle, 9.81);
  const controls = { ...restingControls(), clutch: 1, indicator: 1 };
  /** Creeps, and winds the wheel toward `lock`, until a condition holds. */
  const go = (direction, lock, isThere) => {
    while (!isThere() && drive.tick < 10_000) {
      controls.steering +=
        Math.sign(lock - controls.steering) * Math.min(0.01 / SECONDS_TO_LOCK, Math.abs(lock - controls.steering));
      footwork.work(controls, car, { direction, speed: CREEP, acceleration: 0, drag: 0 });
      drive.step(controls);
    }
    expect(isThere()).toBe(true);
  };
  return { car, go, item: drive.layout.course.items[0], faults: () => drive.result().faults };
}

it.each([-0.1, 0.1])("reverses into the bay by the dashed line, turning %f m late", (late) => {
  const { car, go, item, faults } = learner("reverse-bay", 0);
  go(1, 0, () => car.wheels[0].x > item.farLine + 0.5);
  go(-1, 0, () => car.x + FRONT < item.farLine - late);
  go(-1, -1, () => car.heading > 82 * DEGREE);
  go(-1, 0, () => car.y + REAR < item.bay.minY + 0.5);
  go(1, 0, () => car.y + REAR > item.bay.minY + 1);
  expect(faults()).toEqual([]);
});

it.each([31, 35])("parks alongside by the bay's end, changing lock at %i°", (angle) => {
  const { car, go, item, faults } = learner("parallel-park", -0.5);
  go(1, 0, () => car.x + REAR > item.bay.maxX + 0.5);
  go(-1, 0, () => car.x + REAR < item.bay.maxX);
  go(-1, -1, () => car.heading > angle * DEGREE);
  go(-1, 1, () => car.heading < 3 * DEGREE);
  go(1, 1, () => car.heading > 10 * DEGREE);
  expect(faults()).toEqual([]);
});

it.each([0.65, 0.95])("takes the quarter turn with the corner %f m ahead of the mirror", (ahead) => {
  const { car, go, item, faults } = learner("quarter-turn", -0.6);
  go(1, 0, () => car.x + MIRROR > item.innerCorner[0] - ahead);
  go(1, 1, () => car.heading > 82 * DEGREE);
  go(1, 0, () => car.y > item.innerCorner[1] + 2);
  expect(faults()).toEqual([]);
});
