/** Setups for drives on a terrain file. */
import { REACH } from "../parameters/fields.ts";
import type { Files } from "../parameters/files.ts";
import { InputError } from "../parameters/input-error.ts";
import type { Land } from "../terrain/chunks.ts";
import { generatedLand } from "../terrain/generated-land.ts";
import { fileLand } from "../terrain/store/file-land.ts";
import type { TerrainFile } from "../terrain/store/reader.ts";
import { startingPlace } from "../terrain/store/starting-place.ts";
import { routeSchema } from "./route.ts";
import { idOf, loadSetup, type Setup, type SetupRequest } from "./setup.ts";

const MAX_TITLE = 200;

/** Ties a setup to the file that its scene names. A scene that says nowhere to start gets a place on the data. */
export async function withTerrain(setup: Setup, file: TerrainFile): Promise<Setup> {
  const { scene } = setup;
  const start = scene.start ?? (scene.route ? undefined : { ...(await startingPlace(file)), speed: 0 });
  return { ...setup, scene: { ...scene, ...(start && { start }) }, terrainFingerprint: file.fingerprint };
}

/** A free drive on a terrain file, or along it if it is a road. `request.scene` is the file's path or name. */
export async function setupOnTerrain(files: Files, file: TerrainFile, request: SetupRequest): Promise<Setup> {
  const name = idOf(request.scene.replace(/^(https?:[^?#]*).*$/i, "$1"));
  const points = file.header.road?.filter((point) => point.every((metres) => Math.abs(metres) <= REACH));
  const text = JSON.stringify({
    format: "skidpad-scene",
    version: 1,
    title: name.slice(0, MAX_TITLE),
    vehicle: "offroader",
    terrain: { file: request.scene },
    route: routeSchema.safeParse({ points }).data,
  });
  const path = "./the free drive";
  const withScene: Files = {
    ...files,
    read: (wanted) => (wanted === path ? text : files.read(wanted)),
    resolve: (from, reference) => (from === path ? reference : files.resolve(from, reference)),
  };
  const setup = loadSetup(withScene, { ...request, scene: path });
  if (setup.scene.terrain.file !== request.scene) {
    throw new InputError(
      `--set scene.terrain.file: ${request.scene} is the terrain here. Name the other in its place.`,
    );
  }
  return withTerrain({ ...setup, sceneId: name }, file);
}

/** A setup that names no terrain file needs none. Any other file than the one on which it was made is refused. */
export function landFor(setup: Setup, file?: TerrainFile): Land {
  if (!file) return generatedLand(setup.scene);
  if (setup.terrainFingerprint === file.fingerprint) return fileLand(file, setup.scene);
  throw new InputError(
    `${file.name}: this is not the terrain of that drive. Its fingerprint is ${file.fingerprint}, and the drive was on ` +
      `${setup.scene.terrain.file}, with ${setup.terrainFingerprint}.`,
  );
}
