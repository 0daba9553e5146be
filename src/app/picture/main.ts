/** The page that Node opens in a headless browser, to get the very picture that the app would draw. */
import type { ViewSettings } from "../../view/settings.ts";
import { createView, type DrawStatistics, type View } from "../../view/view.ts";
import type { Setup } from "../../world/scene/setup.ts";
import type { Snapshot } from "../../world/snapshot.ts";

interface Request {
  setup: Setup;
  snapshot: Snapshot;
  settings: ViewSettings;
  width: number;
  height: number;
}

/** Kept for as long as the pictures are of the same setup. */
let current: { setup: string; canvas: HTMLCanvasElement; view: View } | undefined;

async function viewFor({ setup, settings, width, height }: Request): Promise<NonNullable<typeof current>> {
  const key = JSON.stringify(setup);
  const kept = current?.setup === key ? current : undefined;
  const canvas = kept?.canvas ?? document.createElement("canvas");
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  if (kept) {
    kept.view.configure(settings);
    return kept;
  }
  current?.view.dispose();
  current = undefined;
  document.body.replaceChildren(canvas);
  current = { setup: key, canvas, view: await createView(canvas, setup, settings) };
  return current;
}

async function drawPicture(request: Request): Promise<DrawStatistics & { dataUrl: string }> {
  const { canvas, view } = await viewFor(request);
  view.draw(request.snapshot);
  return { dataUrl: canvas.toDataURL("image/png"), ...view.statistics() };
}

Object.assign(window, { drawPicture });
