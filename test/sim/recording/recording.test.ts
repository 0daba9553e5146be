import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { Drive } from "../../../src/sim/drive.ts";
import { createInstructor } from "../../../src/sim/instructor/instructor.ts";
import { decodeRecording, drivenPath, encodeRecording, recordedDriver } from "../../../src/sim/recording/recording.ts";
import { loadSetup } from "../../../src/world/scene/setup.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { host, onAsphalt, run } from "../../support/driving.ts";
import { playedBack } from "../../support/playback.ts";

/** The limited door, driven with a pull to the left that takes the car into the poles. */
const drive = new Drive(loadSetup(diskFiles, { scene: "limited-door", practice: true }), host);
const instructor = createInstructor(drive.setup, drive.layout);
const seen = [drive.snapshot()];
while (!drive.ended && drive.tick < 6000) {
  drive.step(instructor({ ...drive.observation, y: drive.observation.y - 0.45 }));
  seen.push(drive.snapshot());
}
const bytes = encodeRecording(drive.recording());
const edited = (change) => {
  const values = JSON.parse(gunzipSync(bytes));
  change(values);
  return gzipSync(JSON.stringify(values));
};

it("replays from its file to the same result", () => {
  const recording = decodeRecording(bytes, "a.skidpad");
  const again = new Drive(recording.setup, host);
  const driver = recordedDriver(recording);
  while (again.tick < recording.ticks) again.step(driver(again.observation));
  expect(drive.result().faults.length).toBeGreaterThan(0);
  expect(again.result()).toEqual(drive.result());
});

it("replays controls that were out of range, between steps or not numbers", () => {
  const wild = onAsphalt();
  run(wild, 5, (t) => ({ steering: 3 * Math.sin(9 * t), throttle: t > 2 ? NaN : t / 7, gear: 1.4, clutch: 1 - t / 3 }));
  expect(playedBack(wild.recording()).exact).toBe(true);
});

it("has another hash after the smallest change of one control", () => {
  const [first, second] = [0, 1e-6].map((steering) => {
    const short = onAsphalt({ start: { speed: 5 } });
    run(short, 1, (t) => ({ steering: t === 0.5 ? steering : 0 }));
    return short.result().stateHash;
  });
  expect(first).not.toBe(second);
});

it("keeps the driven path to the millimetre", () => {
  for (const { t, x, y } of drivenPath(drive.recording())) {
    const [trueX, trueY] = seen[Math.round(t * 100)].bodies;
    expect(Math.hypot(x - trueX, y - trueY)).toBeLessThan(0.001);
  }
});

it("opens a stored file of version 1, and shows where it went", () => {
  const stored = decodeRecording(readFileSync(new URL("../../fixtures/version-1.skidpad", import.meta.url)), "stored");
  const end = drivenPath(stored).at(-1);
  expect(stored.result).toMatchObject({ scene: "hill-start", seconds: 6, score: 100 });
  expect(end.speed).toBeGreaterThan(1);
  expect(playedBack(stored).snapshotAt(600).bodies[0]).toBeCloseTo(end.x, 2);
});

describe("playback", () => {
  const ticks = [drive.tick, 0, 1234, 1235, 499, 1500, 1001, drive.tick - 1];

  it("seeks to exactly what was seen, in any order", () => {
    const playback = playedBack(decodeRecording(bytes, "a"));
    expect(playback.exact).toBe(true);
    for (const tick of ticks) expect(playback.snapshotAt(tick)).toEqual(seen[tick]);
  });

  it("still shows the drive, the poles and the score after the physics has changed", () => {
    const heavier = edited((values) => (values.setup.vehicle.bodies.chassis.mass += 200));
    const playback = playedBack(decodeRecording(heavier, "a"));
    expect(playback.exact).toBe(false);
    for (const tick of ticks) {
      const { bodies, exam, controls } = playback.snapshotAt(tick);
      expect(Math.hypot(bodies[0] - seen[tick].bodies[0], bodies[1] - seen[tick].bodies[1])).toBeLessThan(0.01);
      expect([exam.score, controls.steering]).toEqual([seen[tick].exam.score, seen[tick].controls.steering]);
    }
    const swinging = 10 * Math.ceil(drive.result().faults[0].t * 10 + 3);
    playback.snapshotAt(swinging).props.forEach((value, i) => expect(value).toBeCloseTo(seen[swinging].props[i], 2));
    expect(seen[swinging].props).not.toEqual(seen[0].props);
  });
});

it.each([
  ["empty", new Uint8Array(), /not a Skidpad recording/],
  ["text", new TextEncoder().encode("t,steering\n0,1\n"), /not a Skidpad recording/],
  ["cut", bytes.subarray(0, bytes.length / 2), /cut short/],
  ["newer", edited((values) => (values.version = 2)), /needs a newer Skidpad/],
  ["without a tyre", edited((values) => delete values.setup.vehicle.tyres.rear), /setup\.vehicle: an axle has no tyre/],
  ["with a bad track", edited((values) => values.controls.brake.changes.push(1)), /controls\.brake\.changes/],
])("refuses a file that is %s", (_, file, message) => {
  expect(() => decodeRecording(file, "a.skidpad")).toThrow(message);
});
