import { expect, it } from "vitest";
import type { Action } from "../../src/app/devices/bindings.ts";
import { Seat } from "../../src/app/devices/seat.ts";
import { Drive } from "../../src/sim/drive.ts";
import { loadSetup } from "../../src/world/scene/setup.ts";
import { diskFiles } from "../../tools/host/files.ts";
import { host } from "../support/driving.ts";
import { keyboardLearner, TICKS_PER_LOOK } from "./keyboard-learner.ts";

const TEN_MINUTES = 60_000;

it("passes the whole field test in the manual trainer by keys alone, each held for a tenth of a second or more", () => {
  const setup = loadSetup(diskFiles, { scene: "field-test", vehicle: "trainer" });
  const drive = new Drive(setup, host);
  const seat = new Seat(setup.vehicle);
  const look = () => {
    const { x, y, heading, readings, controls } = drive.observation;
    return { x, y, heading, speed: readings.speed, steering: controls.steering, indicator: controls.indicator };
  };
  let held: Action[] = [];
  for (const keys of keyboardLearner(setup, look)) {
    for (const action of held) if (!keys.includes(action)) seat.take({ type: "release", action, seconds: 0 });
    for (const action of keys) if (!held.includes(action)) seat.take({ type: "press", action });
    held = keys;
    for (let i = 0; i < TICKS_PER_LOOK && !drive.ended; i++) drive.step(seat.drive(drive.observation));
    if (drive.ended || drive.tick > TEN_MINUTES) break;
  }
  expect(drive.result()).toMatchObject({ faults: [], score: 100, passed: true });
});
