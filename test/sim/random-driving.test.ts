import fc from "fast-check";
import { expect, it } from "vitest";
import { Drive } from "../../src/sim/drive.ts";
import { loadSetup } from "../../src/world/scene/setup.ts";
import { diskFiles } from "../../tools/host/files.ts";
import { host, run } from "../support/driving.ts";
import { playedBack } from "../support/playback.ts";

const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const seldom = fc.oneof({ weight: 4, arbitrary: fc.constant(0) }, { weight: 1, arbitrary: share });
const move = fc.record({
  steering: share.map((value) => 2 * value - 1),
  throttle: share.map((value) => 1 - value / 2),
  brake: seldom,
  clutch: seldom,
  handbrake: seldom,
  gear: fc.constantFrom(1, 1, 2, -1),
  starter: fc.constant(1),
});

it.each(["trainer", "trainer-auto", "bmw-320i", "offroader"])(
  "%s survives wild driving on the test ground, and replays it",
  (vehicle) => {
    const setup = loadSetup(diskFiles, { scene: "field-test", vehicle, practice: true });
    let impacts = 0;
    const survives = (moves) => {
      const drive = new Drive(setup, host);
      let lowest = Infinity;
      let fastest = 0;
      run(
        drive,
        2 * moves.length,
        (t) => moves[Math.floor(t / 2)],
        ({ z, readings }) => {
          lowest = Math.min(lowest, z);
          fastest = Math.max(fastest, Math.abs(readings.speed));
        },
      );
      expect(drive.world.components.state.every(Number.isFinite)).toBe(true);
      expect(lowest).toBeGreaterThan(-0.15);
      // Second gear at the engine's limit gives 26 m/s, and the automatic can reach no more in this yard.
      expect(fastest).toBeLessThan(30);
      impacts += drive.observation.readings.impacts;
      const playback = playedBack(drive.recording());
      expect(playback.exact).toBe(true);
      playback.snapshotAt(0);
      expect(playback.snapshotAt(drive.tick)).toEqual(drive.snapshot());
      playback.dispose();
      drive.dispose();
    };
    fc.assert(fc.property(fc.array(move, { minLength: 12, maxLength: 12 }), survives), {
      seed: 1,
      numRuns: 3,
      endOnFailure: true,
    });
    expect(impacts).toBeGreaterThan(0);
  },
);
