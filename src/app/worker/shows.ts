/** A show is a drive or a playback, as far as the runner needs to know. */
import { Drive, type Host } from "../../sim/drive.ts";
import { createInstructor } from "../../sim/instructor/instructor.ts";
import { Playback, type Approach } from "../../sim/recording/playback.ts";
import type { Recording } from "../../sim/recording/recording.ts";
import type { Setup } from "../../world/scene/setup.ts";
import type { Ruts } from "../../world/terrain/soil/ruts.ts";
import type { Controls } from "../../world/vehicle/controls.ts";
import { Seat, type SeatInput } from "../devices/seat.ts";
import { footingOf } from "./footing.ts";
import type { Frame } from "./messages.ts";

export interface Show {
  ruts: Ruts;
  /** Of the first picture. */
  firstTick: number;
  tick(): number;
  /** Does at most one tick of the way to a tick. */
  approach(tick: number): Approach;
  frame(): Frame;
  dispose(): void;
  take?(input: SeatInput): void;
  recording?(): Recording;
}

export function driveShow(setup: Setup, instructor: boolean, host: Host): Show {
  const drive = new Drive(setup, host);
  const seat = new Seat(setup.vehicle);
  const driver = instructor ? createInstructor(setup, drive.layout) : seat.drive;
  /** Drivers have memory, so a tick that has to wait keeps the controls that it was given. */
  let controls: Controls | undefined;
  return {
    ruts: drive.world.ruts,
    // The first picture then shows the driver's own controls.
    firstTick: 1,
    tick: () => drive.tick,
    approach(tick) {
      if (drive.tick >= tick || drive.ended) return "there";
      controls ??= { ...driver(drive.observation) };
      if (!drive.step(controls)) return "late";
      controls = undefined;
      return "nearer";
    },
    frame() {
      const { ended, world } = drive;
      return { snapshot: drive.snapshot(), ended, baulked: seat.baulked, exact: true, footing: footingOf(world) };
    },
    dispose: () => drive.dispose(),
    take: (input) => seat.take(input),
    recording: () => drive.recording(),
  };
}

export function playbackShow(recording: Recording, host: Host): Show {
  const playback = new Playback(recording, host);
  return {
    ruts: playback.world.ruts,
    firstTick: 0,
    tick: () => playback.tick,
    approach: (tick) => playback.approach(tick),
    frame() {
      const { ended, exact, world } = playback;
      // A copy, because its buffers are handed over and the playback may keep its own.
      const snapshot = structuredClone(playback.snapshot());
      return { snapshot, ended, baulked: false, exact, footing: exact ? footingOf(world) : undefined };
    },
    dispose: () => playback.dispose(),
  };
}
