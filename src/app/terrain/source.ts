/** Where a terrain file's bytes are. The page and the worker each open it for themselves. */
import { blobSource, httpSource } from "../../formats/byte-sources.ts";
import type { Setup } from "../../world/scene/setup.ts";
import { landFor } from "../../world/scene/terrain-drive.ts";
import type { Land } from "../../world/terrain/chunks.ts";
import { openTerrainFile, type TerrainFile } from "../../world/terrain/store/reader.ts";

export const TERRAIN_ENDING = ".terrain";

/** A file that the browser holds, or the whole address of one on a server. */
export type TerrainSource = { name: string; blob: Blob } | string;

export async function openTerrain(source: TerrainSource): Promise<TerrainFile> {
  return openTerrainFile(typeof source === "string" ? await httpSource(source) : blobSource(source.blob, source.name));
}

/** A setup that names no terrain file needs no source. */
export async function landOf(setup: Setup, source?: TerrainSource): Promise<Land> {
  return landFor(setup, source ? await openTerrain(source) : undefined);
}
