/** A run's result as other programs get it. Fields may be added here, but never renamed or removed. */
import type { Fault } from "../world/course/score.ts";
import { inLanguage } from "../world/parameters/fields.ts";

export interface RunFault {
  /** The rule's id in its pack. */
  rule: string;
  /** Seconds from the start. */
  t: number;
  points: number;
  /** Whether it fails the exam by itself. */
  fails: boolean;
  /** In English. */
  message: string;
}

export interface RunResult {
  scene: string;
  seconds: number;
  /** The route's end was reached. */
  finished: boolean;
  /** Null where nothing is examined. */
  score: number | null;
  passed: boolean | null;
  faults: RunFault[];
  /** Covers all moving state at the end. */
  stateHash: string;
}

export function toRunResult(result: Omit<RunResult, "faults"> & { faults: readonly Fault[] }): RunResult {
  const { scene, seconds, finished, score, passed, stateHash } = result;
  const faults = result.faults.map(({ rule, t, points, fails, message }) => {
    return { rule, t, points, fails, message: inLanguage(message, "en") };
  });
  return { scene, seconds, finished, score, passed, faults, stateHash };
}
