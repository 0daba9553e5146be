/** Finds the terrain that a recorded drive was on. */
import type { Setup } from "../../world/scene/setup.ts";
import { isWebAddress } from "../address.ts";
import { fetchTerrain } from "../storage/terrains.ts";
import { openTerrain, type TerrainSource } from "./source.ts";

/** The server from which the drive read its terrain, if it was one. */
export function serverOf({ scene }: Setup): string | undefined {
  const { file } = scene.terrain;
  return file && URL.canParse(file) && isWebAddress(file) ? file : undefined;
}

/** A recording can come from anyone, so no other site than the page's own is asked without the user's word. */
export async function findTerrain(setup: Setup): Promise<TerrainSource | undefined> {
  const { terrainFingerprint } = setup;
  const stored = terrainFingerprint && (await fetchTerrain(terrainFingerprint));
  if (stored) return stored;
  const address = serverOf(setup);
  if (!address || new URL(address).origin !== location.origin) return undefined;
  const served = await openTerrain(address).catch(() => undefined);
  return served?.fingerprint === terrainFingerprint ? address : undefined;
}
