import type { Setup } from "../../world/scene/setup.ts";
import type { Result } from "../drive.ts";

export interface Recording {
  setup: Setup;
  result: Result;
  ticks: number;
}

export declare function encodeRecording(recording: Recording): Uint8Array;
export declare function decodeRecording(bytes: Uint8Array, name: string): Recording;
