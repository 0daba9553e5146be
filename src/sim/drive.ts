import type { HavokPhysicsWithBindings } from "@babylonjs/havok";
import type { Fault } from "../world/course/score.ts";
import type { Layout } from "../world/scene/layout.ts";
import type { Setup } from "../world/scene/setup.ts";
import type { Snapshot } from "../world/snapshot.ts";
import type { ChunkSource } from "../world/terrain/chunks.ts";
import type { Controls } from "../world/vehicle/controls.ts";
import type { Observation } from "./observation.ts";
import type { Recording } from "./recording/recording.ts";

export interface Host {
  havok: HavokPhysicsWithBindings;
  chunks?: ChunkSource;
}

export interface Result {
  scene: string;
  seconds: number;
  finished: boolean;
  score: number | null;
  passed: boolean | null;
  faults: Fault[];
  stateHash: string;
}

export declare class Drive {
  constructor(setup: Setup, host: Host);
  readonly setup: Setup;
  readonly layout: Layout;
  readonly observation: Observation;
  get tick(): number;
  get ended(): boolean;
  step(controls: Controls): boolean;
  snapshot(): Snapshot;
  result(): Result;
  recording(): Recording;
}
