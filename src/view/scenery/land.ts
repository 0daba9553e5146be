/** The land out to the horizon, and the hills there. The land is an endless plane, so both slide along with the eye. */
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { lerp } from "../../math/scalar.ts";
import type { GroundPoints } from "../../world/terrain/points.ts";
import type { SurfaceName } from "../../world/terrain/surfaces.ts";
import { DRAW_ORDER } from "../layers.ts";
import { createLevelMaterial, groundDetail } from "./ground-shading.ts";
import { fractalNoise, type Octaves } from "./noise.ts";
import { shadedMaterial, type Shading, type Site } from "./shading.ts";
import { Sketch } from "./sketch.ts";

/** Rings grow outward, so that no triangle is large for its distance and depths stay precise, m. */
const LAND_RINGS = [9000, 3000, 1000, 300, 100, 30, 10, 3, 0];
const LAND_SPOKES = 24;

/** Keeps vertices out of the plane of the eye itself, where software rendering divides by zero, m. */
const OFF_CENTRE = { x: 0.317, y: 0.173 };

const HILLS = { inner: 2200, outer: 8500, height: 620, rings: 20, spokes: 220 };
const HILL_SHAPE: Octaves = { cells: 9, count: 5, gain: 0.47, seed: 12 };

/** The hills move with the eye, so their pattern is fixed to them and not to the world. */
const WOODED_HILLS: Shading = {
  name: "HILLS",
  surface: /* glsl */ `
    vec4 cover = noiseAt(toWorldAxes(vPositionW).xy, vec2(1.0, 0.0), 4096.0);
    float woods = smoothstep(-0.22, -0.1, cover.r + 0.6 * cover.g);
    surfaceAlbedo = mix(vec3(0.11, 0.14, 0.05), vec3(0.025, 0.05, 0.022) * (1.0 + 1.5 * cover.b), woods);`,
};

export function normalOf(point: GroundPoints): Vector3 {
  return new Vector3(point.normalX[0], point.normalY[0], point.normalZ[0]);
}

/** Rings of vertices around the origin, from the outermost in. */
function sketchRings(radii: readonly number[], spokes: number, add: (x: number, y: number) => number): number[][] {
  return radii.map((radius) =>
    Array.from({ length: spokes + 1 }, (_, spoke) => {
      const angle = (2 * Math.PI * (spoke % spokes)) / spokes;
      return add(radius * Math.cos(angle), radius * Math.sin(angle));
    }),
  );
}

function sketchLand({ land }: Site, surface: SurfaceName): Sketch {
  const sketch = new Sketch();
  const rings = sketchRings(LAND_RINGS, LAND_SPOKES, (x, y) => {
    const point = land.at(x, y);
    const position = new Vector3(x, y, point.height[0]);
    return sketch.vertex({ position, normal: normalOf(point), detail: groundDetail(surface) });
  });
  return sketch.joinRows(rings);
}

/** Low in front and high behind, so that ridges stand one behind another in the haze. */
function hillHeight(x: number, y: number): number {
  const outward = (Math.hypot(x, y) - HILLS.inner) / (HILLS.outer - HILLS.inner);
  const relief = 0.3 + 1.3 * fractalNoise(x / (2 * HILLS.outer), y / (2 * HILLS.outer), HILL_SHAPE);
  return HILLS.height * Math.max(outward, 0) ** 0.8 * Math.max(relief, 0);
}

function sketchHills({ land }: Site): Sketch {
  const sketch = new Sketch();
  const step = 60;
  const radii = Array.from({ length: HILLS.rings + 1 }, (_, i) => lerp(HILLS.outer, HILLS.inner, i / HILLS.rings));
  const rings = sketchRings(radii, HILLS.spokes, (x, y) => {
    const height = hillHeight(x, y);
    const normal = new Vector3(height - hillHeight(x + step, y), height - hillHeight(x, y + step), step).normalize();
    return sketch.vertex({ position: new Vector3(x, y, land.heightAt(x, y) + height), normal });
  });
  return sketch.joinRows(rings);
}

/** Returns the function that keeps them under the eye. */
export function createLand(site: Site, surface: SurfaceName): (eye: Vector3) => void {
  const underEye = new TransformNode("under the eye", site.frame.scene);
  underEye.parent = site.frame.root;

  sketchLand(site, surface).build("land", createLevelMaterial(site), underEye, DRAW_ORDER.land);

  const hillMaterial = shadedMaterial(site, WOODED_HILLS, 1);
  hillMaterial.metallicF0Factor = 0;
  sketchHills(site).build("hills", hillMaterial, underEye, DRAW_ORDER.hills).receiveShadows = false;

  return (eye) => {
    const [x, y] = [eye.x + OFF_CENTRE.x, eye.y + OFF_CENTRE.y];
    underEye.position.set(x, y, site.land.heightAt(x, y));
  };
}
