/** What the page and the simulation's worker say to each other. */
import type { Recording } from "../../sim/recording/recording.ts";
import type { Setup } from "../../world/scene/setup.ts";
import type { Snapshot } from "../../world/snapshot.ts";
import type { SeatInput } from "../devices/seat.ts";

export type Order =
  /** These two replace whatever was running, and start paused. */
  | { type: "drive"; setup: Setup; instructor: boolean }
  | { type: "playback"; recording: Recording }
  /** Simulated seconds for each real one; 0 pauses. */
  | { type: "run"; rate: number }
  | { type: "step"; ticks: number }
  | { type: "seek"; tick: number }
  | { type: "input"; input: SeatInput }
  | { type: "record" };

export interface Frame {
  snapshot: Snapshot;
  ended: boolean;
  /** A gear has just been refused because the clutch was up. */
  baulked: boolean;
  /** False in a playback that is shown from its sampled path. */
  exact: boolean;
}

/** Every order gets one answer, in turn. Frames come whenever the state has changed, and spares now and then. */
export type Report =
  | { type: "frame"; frame: Frame }
  | { type: "answer"; recording?: Recording }
  /** The drive so far, for the page to hold in case the worker dies. */
  | { type: "spare"; recording: Recording }
  | { type: "failure"; message: string };
