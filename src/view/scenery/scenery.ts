/** All that lies outside the vehicle. */
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { boundsOf, type Bounds, type Point } from "../../math/plane.ts";
import type { Layout } from "../../world/scene/layout.ts";
import type { Snapshot } from "../../world/snapshot.ts";
import type { Terrain } from "../../world/terrain/terrain.ts";
import { footprintOf } from "../../world/terrain/features.ts";
import { createSky } from "../light/sky.ts";
import { createFixedProps } from "./fixed-props.ts";
import { createLand } from "./land.ts";
import { createLooseProps } from "./loose-props.ts";
import { createMarkings } from "./markings.ts";
import { createPaving } from "./paving.ts";
import type { Site } from "./shading.ts";
import { createTrees, createWoods } from "./trees.ts";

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

export function createScenery(site: Site, terrain: Terrain, layout: Layout): Scenery {
  const moveSky = createSky(site);
  const moveLand = createLand(site, terrain.surface);
  const paving = createPaving(site, layout.features, terrain.surface);
  createMarkings(site, layout.markings, paving.tops);
  const fixed = createFixedProps(site, layout.props);
  const loose = createLooseProps(site, layout.props);
  const trees = createTrees(
    site,
    layout.props.filter((prop) => prop.type === "tree"),
  );
  if (terrain.surface === "grass") createWoods(site, boundsOfLayout(layout));
  return {
    shadowCasters: [...paving.shadowCasters, ...fixed, ...loose.meshes, ...trees],
    update(snapshot, eye) {
      moveSky(eye);
      moveLand(eye);
      loose.update(snapshot.props);
    },
  };
}
