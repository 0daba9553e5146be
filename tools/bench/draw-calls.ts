/** Draw calls of the dearest frame of a drive through the field test and of one off the road, on three screens with mirrors. */
import { Drive } from "../../src/sim/drive.ts";
import { createInstructor } from "../../src/sim/instructor/instructor.ts";
import { DEFAULT_VIEW_SETTINGS } from "../../src/view/settings.ts";
import { loadSetup, type Setup } from "../../src/world/scene/setup.ts";
import { TICKS_PER_SECOND, type Snapshot } from "../../src/world/snapshot.ts";
import { diskFiles } from "../host/files.ts";
import { loadHavok } from "../host/havok.ts";
import { takePictures } from "../picture/take-picture.ts";
import type { Measurement } from "./measurement.ts";

const MOST_DRAW_CALLS = 350;
/** Three screens of 16:9. The count depends on their shape, not on their pixels. */
const SIZE = { width: 960, height: 180 };
const TICKS_BETWEEN_FRAMES = 30 * TICKS_PER_SECOND;
const MAX_FRAMES = 20;

async function momentsOfDrive(setup: Setup): Promise<Snapshot[]> {
  const drive = new Drive(setup, { havok: await loadHavok() });
  const instructor = createInstructor(setup, drive.layout);
  const snapshots: Snapshot[] = [];
  while (!drive.ended && snapshots.length < MAX_FRAMES) {
    snapshots.push(drive.snapshot());
    for (let i = 0; i < TICKS_BETWEEN_FRAMES && !drive.ended; i++) drive.step(instructor(drive.observation));
  }
  drive.dispose();
  return snapshots;
}

interface Dearest {
  drawCalls: number;
  triangles: number;
  frames: number;
}

async function dearestFrameOf(scene: string): Promise<Dearest> {
  const setup = loadSetup(diskFiles, { scene });
  const settings = { ...DEFAULT_VIEW_SETTINGS, viewpoint: "cockpit", screens: 3 } as const;
  const snapshots = await momentsOfDrive(setup);
  const frames = await takePictures(snapshots.map((snapshot) => ({ setup, snapshot, settings, ...SIZE })));
  return {
    drawCalls: Math.max(...frames.map((frame) => frame.drawCalls)),
    triangles: Math.max(...frames.map((frame) => frame.triangles)),
    frames: frames.length,
  };
}

function inWords({ drawCalls, triangles, frames }: Dearest): string {
  return `up to ${drawCalls} draw calls and ${triangles} triangles in ${frames} frames`;
}

export async function measureDrawCalls(): Promise<Measurement> {
  const field = await dearestFrameOf("field-test");
  const offRoad = await dearestFrameOf("off-road");
  return {
    summary: `on three screens with mirrors, ${inWords(field)} of field-test, and ${inWords(offRoad)} of off-road.`,
    target: `at most ${MOST_DRAW_CALLS} draw calls`,
    met: Math.max(field.drawCalls, offRoad.drawCalls) <= MOST_DRAW_CALLS,
    figures: { ...field, offRoad },
  };
}
