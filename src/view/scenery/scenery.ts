/** All that lies outside the vehicle. */
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { boundsOf, type Bounds, type Point } from "../../math/plane.ts";
import type { Layout } from "../../world/scene/layout.ts";
import type { Snapshot } from "../../world/snapshot.ts";
import type { Land } from "../../world/terrain/chunks.ts";
import { footprintOf } from "../../world/terrain/features.ts";
import { Ground } from "../../world/terrain/ground.ts";
import type { Terrain } from "../../world/terrain/terrain.ts";
import { createSky } from "../light/sky.ts";
import { createFixedProps } from "./fixed-props.ts";
import { chunksFor } from "./footings.ts";
import { createHills, createPlain } from "./land.ts";
import { createLooseProps } from "./loose-props.ts";
import { createMarkings } from "./markings.ts";
import { createLevelPaving, createRaisedPaving } from "./paving.ts";
import type { Site } from "./shading.ts";
import { createTrees, createWoods, woodsAround } from "./trees.ts";

/** The woods are too far off to need the land's finest level. */
const CHUNKS_UNDER_WOODS = 64;

export interface Scenery {
  shadowCasters: Mesh[];
  update(snapshot: Snapshot, eye: Vector3): void;
}

function boundsOfLayout({ start, features, markings, props }: Layout): Bounds {
  return boundsOf([
    ...[start, ...props].map(({ x, y }): Point => [x, y]),
    ...features.flatMap(footprintOf),
    ...markings.flatMap((marking) => (marking.type === "line" ? marking.points : marking.outline)),
  ]);
}

async function plantWoods(site: Site, land: Land, layout: Layout): Promise<void> {
  const trees = woodsAround(boundsOfLayout(layout));
  const places = trees.map(({ x, y }) => boundsOf([[x, y]]));
  createWoods({ ...site, ground: new Ground(await chunksFor(land, places, CHUNKS_UNDER_WOODS), []) }, trees);
}

/** The land itself is part of it only on a plain, which needs no tiles. Only a plane has hills as a backdrop. */
export async function createScenery(site: Site, land: Land, terrain: Terrain, layout: Layout): Promise<Scenery> {
  const followers = [createSky(site)];
  if (land.isPlane) followers.push(createHills(site, terrain));
  if (site.isPlain) {
    followers.push(createPlain(site, terrain));
    createLevelPaving(site, layout.features, terrain.surface);
  }
  const raised = createRaisedPaving(site, layout.features);
  createMarkings(site, layout.markings, raised.tops);
  const fixed = createFixedProps(site, layout.props);
  const loose = createLooseProps(site, layout.props);
  const trees = createTrees(
    site,
    layout.props.filter((prop) => prop.type === "tree"),
  );
  if (terrain.surface === "grass" && !terrain.file) await plantWoods(site, land, layout);
  return {
    shadowCasters: [...raised.shadowCasters, ...fixed, ...loose.meshes, ...trees],
    update(snapshot, eye) {
      for (const follow of followers) follow(eye);
      loose.update(snapshot.props);
    },
  };
}
