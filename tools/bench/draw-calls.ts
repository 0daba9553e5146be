/** Draw calls of one frame of the field test, on three screens with the mirrors. */
import { Drive } from "../../src/sim/drive.ts";
import { DEFAULT_VIEW_SETTINGS } from "../../src/view/settings.ts";
import { loadSetup } from "../../src/world/scene/setup.ts";
import { diskFiles } from "../host/files.ts";
import { loadHavok } from "../host/havok.ts";
import { takePicture } from "../picture/take-picture.ts";
import type { Measurement } from "./measurement.ts";

const MOST_DRAW_CALLS = 350;
/** Three screens of 16:9. The count depends on their shape, not on their pixels. */
const SIZE = { width: 1440, height: 270 };

export async function measureDrawCalls(): Promise<Measurement> {
  const setup = loadSetup(diskFiles, { scene: "field-test" });
  const drive = new Drive(setup, { havok: await loadHavok() });
  const snapshot = drive.snapshot();
  drive.dispose();
  const settings = { ...DEFAULT_VIEW_SETTINGS, viewpoint: "cockpit", screens: 3 } as const;
  const { drawCalls, triangles } = await takePicture({ setup, snapshot, settings, ...SIZE });
  return {
    summary: `${drawCalls} draw calls and ${triangles} triangles on three screens with mirrors.`,
    target: `at most ${MOST_DRAW_CALLS} draw calls`,
    met: drawCalls <= MOST_DRAW_CALLS,
    figures: { drawCalls, triangles },
  };
}
