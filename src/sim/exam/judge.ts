import type { Course } from "../../world/course/course.ts";
import type { ExamStatus } from "../../world/course/score.ts";
import type { Setup } from "../../world/scene/setup.ts";
import type { Observation } from "../observation.ts";

export interface Judge {
  /** All that it remembers, as plain JSON data. Keyframes copy it, restoring replaces it, and the state hash covers it. */
  state: unknown;
  /** Judges the tick that has just been simulated. */
  watch(observation: Observation): void;
  /** Cheap enough to ask every tick. */
  ended(): boolean;
  /** A copy that later ticks don't change. */
  status(): ExamStatus;
}

export function createJudge(setup: Setup, course: Course): Judge {
  throw new Error(`${setup.sceneId} ${course.passMark}`);
}
