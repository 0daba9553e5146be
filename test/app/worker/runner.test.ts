import { expect, it } from "vitest";
import type { Action } from "../../../src/app/devices/bindings.ts";
import type { Frame } from "../../../src/app/worker/messages.ts";
import { Runner } from "../../../src/app/worker/runner.ts";
import type { Recording } from "../../../src/sim/recording/recording.ts";
import { loadSetup } from "../../../src/world/scene/setup.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { loadHavok } from "../../../tools/host/havok.ts";

const havok = await loadHavok();
const setup = loadSetup(diskFiles, { scene: "proving-ground" });

function running() {
  const seen = {} as { frame: Frame; recording: Recording; spare: Recording };
  const runner = new Runner({ havok }, (report) =>
    Object.assign(seen, report.type === "spare" ? { spare: report.recording } : report),
  );
  runner.obey({ type: "drive", setup, instructor: false });
  runner.obey({ type: "run", rate: 1 });
  runner.keepUp(0);
  const press = (...actions: Action[]) => {
    for (const action of actions) runner.obey({ type: "input", input: { type: "press", action } });
  };
  return { runner, seen, press, tick: () => seen.frame.snapshot.tick };
}

/** Six seconds of creeping into a turn, with the clock read at the given intervals. */
function creep(interval: (frame: number) => number) {
  const { runner, seen, press, tick } = running();
  press("bite", "gear1", "handbrake", "steerLeft");
  for (let frame = 0, time = 0; tick() < 500; frame++) runner.keepUp((time += interval(frame)));
  runner.obey({ type: "step", ticks: 600 - tick() });
  runner.obey({ type: "record" });
  return { runner, seen, recording: seen.recording };
}

it("reaches the same state at any frame rate, and after a stalled frame", () => {
  const runs = [() => 1 / 240, () => 1 / 60, () => 1 / 2, (frame) => (frame === 50 ? 30 : 1 / 60)].map(creep);
  expect(runs[0].seen.frame.snapshot.readings.speed).toBeGreaterThan(0.5);
  expect(new Set(runs.map(({ recording }) => recording.result.stateHash)).size).toBe(1);
});

it("does a hundred ticks for each second of its clock, and none while paused", () => {
  const { runner, tick } = running();
  const first = tick();
  for (let frame = 1; frame <= 640; frame++) runner.keepUp(frame / 64);
  expect(tick() - first).toBe(1000);
  runner.obey({ type: "run", rate: 0 });
  runner.keepUp(11);
  runner.obey({ type: "run", rate: 1 });
  runner.keepUp(60);
  expect(tick() - first).toBe(1000);
});

it("catches up only a quarter of a second of a long stall", () => {
  const { runner, tick } = running();
  const first = tick();
  runner.keepUp(60);
  expect(tick() - first).toBe(25);
});

it("hands over a spare recording that is never more than 5 s behind, and starts afresh at a restart", () => {
  const { runner, seen, tick } = running();
  for (let second = 0; second < 12; second++) {
    runner.obey({ type: "step", ticks: 100 });
    expect(tick() - seen.spare.ticks).toBeLessThan(500);
  }
  runner.obey({ type: "drive", setup, instructor: false });
  expect(seen.spare.ticks).toBe(tick());
});

it("plays a recording to the drive's last state, and seeks back from there", () => {
  const { runner, seen, recording } = creep(() => 1 / 60);
  const driven = seen.frame.snapshot;
  runner.obey({ type: "playback", recording });
  runner.obey({ type: "step", ticks: 10_000 });
  expect(seen.frame).toMatchObject({ ended: true, exact: true, snapshot: { tick: 600, bodies: driven.bodies } });
  runner.obey({ type: "seek", tick: 120 });
  expect(seen.frame).toMatchObject({ ended: false, snapshot: { tick: 120 } });
});
