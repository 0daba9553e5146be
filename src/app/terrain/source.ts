/** Where a terrain file's bytes are. The page and the worker each open it for themselves. */
import type { Setup } from "../../world/scene/setup.ts";
import type { Land } from "../../world/terrain/chunks.ts";
import { generatedLand } from "../../world/terrain/generated-land.ts";

/** A file that the browser holds, or the whole address of one on a server. */
export type TerrainSource = { name: string; blob: Blob } | string;

export async function landOf({ scene }: Setup, _source?: TerrainSource): Promise<Land> {
  return generatedLand(scene);
}
