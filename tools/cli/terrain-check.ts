/** What `skidpad check` does with a terrain file, which may be too large to read whole. */
import { statSync } from "node:fs";
import { extname } from "node:path";
import { beginsWith } from "../../src/world/terrain/store/byte-source.ts";
import { groundChunks } from "../../src/world/terrain/store/ground-chunks.ts";
import { SIGNATURE } from "../../src/world/terrain/store/layout.ts";
import { openTerrainFile } from "../../src/world/terrain/store/reader.ts";
import { withDiskSource } from "../host/byte-source.ts";
import { withFile } from "../host/files.ts";
import { shareDone } from "./share-done.ts";

/** `--output` takes any name, so a terrain file is also known by its first bytes. */
export async function isTerrainFile(path: string): Promise<boolean> {
  if (extname(path).toLowerCase() === ".terrain") return true;
  if (!withFile(path, () => statSync(path)).isFile()) return false;
  return withDiskSource(path, async (source) => beginsWith(await source.read(0, SIGNATURE.length), SIGNATURE));
}

export function checkTerrainFile(path: string): Promise<void> {
  return withDiskSource(path, async (source) => {
    const file = await openTerrainFile(source);
    // This refuses a table with a surface that the ground doesn't know.
    groundChunks(file);
    await file.verify(shareDone(`Checking ${path}`));
  });
}
