/** All that lies outside the vehicle. */
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Layout } from "../../world/scene/layout.ts";
import type { Snapshot } from "../../world/snapshot.ts";
import type { Terrain } from "../../world/terrain/chunks.ts";
import { createSky } from "../light/sky.ts";
import { createLand } from "./land.ts";
import { createMarkings } from "./markings.ts";
import { createPaving } from "./paving.ts";
import type { Site } from "./shading.ts";

export interface Scenery {
  shadowCasters: Mesh[];
  update(snapshot: Snapshot, eye: Vector3): void;
}

export function createScenery(site: Site, terrain: Terrain, layout: Layout): Scenery {
  const moveSky = createSky(site);
  const moveLand = createLand(site, terrain.surface);
  const paving = createPaving(site, layout.features, terrain.surface);
  createMarkings(site, layout.markings, paving.tops);
  return {
    shadowCasters: [...paving.shadowCasters],
    update(snapshot, eye) {
      moveSky(eye);
      moveLand(eye);
    },
  };
}
