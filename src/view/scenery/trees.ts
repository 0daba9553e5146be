/** Trees. Every one is an instance of a model one metre high, turned, stretched and tinted in its own way. */
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Bounds } from "../../math/plane.ts";
import { seededRandom } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import { PROP_SIZES } from "../../world/scene/props.ts";
import { facing, FORWARD, LEFT, UP } from "../frames.ts";
import { createFoliageMaterial, drawFarTree, drawSpray } from "./foliage.ts";
import { setInstances } from "./instances.ts";
import { plainMaterial, type Site } from "./shading.ts";
import { Sketch } from "./sketch.ts";

export interface Tree {
  x: number;
  y: number;
  height: number;
}

const LEAF_GREENS = [new Color3(0.085, 0.19, 0.05), new Color3(0.24, 0.31, 0.07)];
const BARK = "#5a4c3e";

const CROWN = { centre: new Vector3(0, 0, 0.63), radii: new Vector3(0.23, 0.23, 0.25), boughs: 13, sprays: 6 };
const SPRAY_HALF_SIZE = 0.125;

/** Woods begin this far outside all that a scene holds, and end that far, m. */
const WOODS = { clearing: 130, depth: 1500, belts: 130, trees: 26, spacing: 7 };

const CARD_CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

function anyDirection(random: () => number): Vector3 {
  return FORWARD.applyRotationQuaternion(facing(2 * Math.PI * random(), Math.asin(2 * random() - 1)));
}

/** The ends of the boughs, spread evenly over the crown by the golden angle. */
function boughEnds(): Vector3[] {
  return Array.from({ length: CROWN.boughs }, (_, i) => {
    const outward = FORWARD.applyRotationQuaternion(facing(2.4 * i, Math.asin(lerp(-0.8, 1, i / (CROWN.boughs - 1)))));
    return outward.multiplyInPlace(CROWN.radii).addInPlace(CROWN.centre);
  });
}

function sketchTrunk(): Sketch {
  const radius = PROP_SIZES.trunkRadiusShare;
  const sketch = new Sketch().paint(BARK).rod([0, 0, -0.05], [0, 0, 0.36], radius, 0.72 * radius, 8);
  sketch.rod([0, 0, 0.36], [0, 0, 0.8], 0.72 * radius, 0.15 * radius, 6);
  for (const { x, y, z } of boughEnds().slice(0, 7))
    sketch.rod([0, 0, 0.6 * z], [x, y, z], 0.4 * radius, 0.1 * radius, 4);
  return sketch;
}

/** Cards of leaves around each bough. Normals point out of the crown, and it darkens inward and downward. */
function sketchCrown(): Sketch {
  const random = seededRandom(3);
  const sketch = new Sketch();
  for (const end of boughEnds()) {
    const boughLight = lerp(0.8, 1.2, random());
    for (let spray = 0; spray < CROWN.sprays; spray++) {
      const centre = end.add(anyDirection(random).scaleInPlace(0.07));
      const across = anyDirection(random);
      const along = across.cross(anyDirection(random)).normalize();
      const corners = CARD_CORNERS.map((uv) => {
        const offset = across.scale(2 * uv[0] - 1).addInPlace(along.scale(2 * uv[1] - 1));
        const position = centre.add(offset.scaleInPlace(SPRAY_HALF_SIZE));
        const outward = position.subtract(CROWN.centre).divideInPlace(CROWN.radii);
        const light = boughLight * Math.min(0.25 + 0.5 * outward.length() + 0.15 * outward.z, 1.1);
        const normal = outward.normalize().addInPlace(UP.scale(0.55)).normalize();
        return sketch.paint(new Color3(light, light, light)).vertex({ position, normal, uv });
      });
      sketch.join(corners);
    }
  }
  return sketch;
}

/** Two crossed cards, lit as if from above. */
function sketchFarTree(): Sketch {
  const sketch = new Sketch().paint(new Color3(0.75, 0.75, 0.75));
  for (const across of [FORWARD, LEFT]) {
    sketch.polygon(
      CARD_CORNERS.map((uv) => ({ position: across.scale(uv[0] - 0.5).addInPlace(UP.scale(uv[1])), normal: UP, uv })),
    );
  }
  return sketch;
}

/** `leafy` takes a tint for each tree; the other meshes only follow it. */
function plant(site: Site, trees: readonly Tree[], widest: number, leafy: Mesh, ...others: Mesh[]): Mesh[] {
  const random = seededRandom(trees.length);
  const anchor = new Vector3(trees[0].x, trees[0].y);
  const matrices = trees.map(({ x, y, height }) => {
    const spread = height * lerp(0.8, widest, random());
    const position = new Vector3(x, y, site.ground.heightAt(x, y)).subtractInPlace(anchor);
    return Matrix.Compose(new Vector3(spread, spread, height), facing(2 * Math.PI * random()), position);
  });
  for (const mesh of [leafy, ...others]) {
    mesh.position.copyFrom(anchor);
    setInstances(mesh, matrices);
  }
  const tints = trees.flatMap(() => [...Color3.Lerp(LEAF_GREENS[0], LEAF_GREENS[1], random() ** 1.5).asArray(), 1]);
  leafy.thinInstanceSetBuffer("color", Float32Array.from(tints), 4);
  // Flat cards would shade each other in streaks.
  leafy.receiveShadows = false;
  return [leafy, ...others];
}

/** A scene's own trees. Returns the meshes that cast shadows. */
export function createTrees(site: Site, trees: readonly Tree[]): Mesh[] {
  if (trees.length === 0) return [];
  const crowns = sketchCrown().build("crowns", createFoliageMaterial(site, drawSpray), site.frame.root);
  const trunks = sketchTrunk().build("trunks", plainMaterial(site, "bark", 1), site.frame.root);
  return plant(site, trees, 1.2, crowns, trunks);
}

/** Belts of trees between the scene and the hills. They are a backdrop: nothing collides with them. */
export function woodsAround({ west, south, east, north }: Bounds): Tree[] {
  const random = seededRandom(11);
  const clearing = Math.hypot(east - west, north - south) / 2 + WOODS.clearing;
  return Array.from({ length: WOODS.belts }, (_, belt) => {
    const distance = clearing + WOODS.depth * (belt / WOODS.belts) ** 1.7;
    const start = 2.4 * belt + random();
    // Far belts have fewer, larger trees for their length, which nobody can tell from there.
    const size = 1 + (distance - clearing) / WOODS.depth;
    return Array.from({ length: WOODS.trees }, (_, i): Tree => {
      const bearing = start + ((i + random()) * WOODS.spacing * size) / distance;
      const radius = distance + 35 * random();
      const height = size * lerp(8, 17, random() * random() + 0.3 * Math.sin((Math.PI * i) / WOODS.trees));
      return {
        x: (west + east) / 2 + radius * Math.cos(bearing),
        y: (south + north) / 2 + radius * Math.sin(bearing),
        height,
      };
    });
  }).flat();
}

export function createWoods(site: Site, trees: readonly Tree[]): void {
  plant(site, trees, 1.6, sketchFarTree().build("woods", createFoliageMaterial(site, drawFarTree), site.frame.root));
}
