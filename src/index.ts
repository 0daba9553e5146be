/** The public library. It runs in Node and in a browser. What is exported here is promised for good. */
import { toRunResult, type RunResult } from "./formats/run-result.ts";
import { decodeRecording, drivenPath } from "./sim/recording/recording.ts";

export type { RunFault, RunResult } from "./formats/run-result.ts";
export { InputError } from "./world/parameters/input-error.ts";

/** Where the middle of the rear axle was at a time: s, m east, m north, rad anticlockwise from east, and m/s. */
export interface PathPoint {
  t: number;
  x: number;
  y: number;
  heading: number;
  speed: number;
}

export interface RecordedDrive {
  /** The vehicle's id. */
  vehicle: string;
  /** As it was when the drive was recorded. */
  result: RunResult;
  /** Ten points a second. */
  path: PathPoint[];
}

/** Reads a `.skidpad` file without simulating it. Throws an InputError, whose message begins with `name`. */
export function readRecording(bytes: Uint8Array, name = "recording"): RecordedDrive {
  const recording = decodeRecording(bytes, name);
  const path = drivenPath(recording).map(({ t, x, y, heading, speed }) => ({ t, x, y, heading, speed }));
  return { vehicle: recording.setup.vehicleId, result: toRunResult(recording.result), path };
}
