/** What each surface looks like. One shader draws them all, so paving of mixed kinds is one mesh in its own order. */
import type { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { SURFACE_NAMES, surfaceCode, type SurfaceName } from "../../world/terrain/surfaces.ts";
import { shadedMaterial, type Shading, type Site } from "./shading.ts";
import type { Detail } from "./sketch.ts";

/** `wear` runs from 0 to 1, where grass has given way to bare soil. */
export function groundDetail(surface: SurfaceName, wear = 0): Detail {
  return [surfaceCode(surface), wear, 0, 0];
}

/** GLSL that sets `colour`, from noise that repeats about every 800 m (far), 80 m (wide), 6 m (near), 0.8 m (fine). */
const LOOKS: Readonly<Partial<Record<SurfaceName, string>>> = {
  asphalt: /* glsl */ `
    float bleaching = 0.3 * far.g + 0.4 * wide.r + 0.22 * wide.g + 0.18 * near.a + 0.14 * near.g;
    float grain = 0.3 * near.b + 0.9 * fine.b + 0.25 * fine.g;
    float stain = smoothstep(0.26, 0.5, wide.g + 0.35 * near.r);
    // A crack follows a contour of the noise, and only where the surface is old.
    float crack = max(1.0 - abs(contour) / max(contourSpan, 0.0008), 0.0) * min(0.0008 / contourSpan, 1.0);
    crack *= smoothstep(0.0, 0.15, wide.r + 0.5 * far.g);
    colour = vec3(0.089, 0.086, 0.082) * (1.0 + bleaching + grain) * (1.0 - 0.2 * stain - 0.55 * crack);`,
  concrete: /* glsl */ `
    float weathering = 0.2 * wide.g + 0.22 * near.r + 0.16 * near.g + 0.25 * fine.b;
    colour = vec3(0.31, 0.3, 0.265) * (1.0 + weathering);`,
  grass: /* glsl */ `
    float dryness = smoothstep(-0.35, 0.45, 0.7 * far.r + 0.4 * far.g + 0.5 * wide.a + 0.3 * near.r);
    float tufts = 0.3 * wide.g + 0.55 * near.g + 0.6 * near.b + 0.7 * fine.g + 0.9 * fine.b;
    colour = mix(vec3(0.052, 0.102, 0.022), vec3(0.135, 0.155, 0.045), dryness) * (1.0 + tufts);
    float bare = smoothstep(0.45, 0.95, vDetail.y + 0.7 * near.g + 0.5 * fine.g + 0.5 * wide.g) * min(4.0 * vDetail.y, 1.0);
    colour = mix(colour, vec3(0.17, 0.14, 0.095) * (1.0 + fine.b), bare);`,
  gravel: /* glsl */ `
    float stones = 1.3 * fine.g + 0.7 * fine.b + 0.7 * near.b + 0.25 * near.r + 0.25 * wide.g;
    colour = mix(vec3(0.19, 0.16, 0.11), vec3(0.23, 0.22, 0.19), 0.5 + wide.a) * (1.0 + stones);`,
  ice: /* glsl */ `
    float frost = smoothstep(-0.2, 0.4, wide.g + 0.6 * near.r + 0.3 * fine.b);
    colour = mix(vec3(0.17, 0.24, 0.3), vec3(0.45, 0.5, 0.54), frost);
    polish = 0.85 - 0.35 * frost;`,
};

const GROUND: Shading = {
  name: "GROUND",
  surface: /* glsl */ `
    vec2 plan = unfolded(place, normalW);
    vec4 far = noiseAt(plan, vec2(3.0, 4.0), 4096.0);
    vec4 wide = noiseAt(plan, vec2(12.0, 5.0), 1024.0);
    vec4 near = noiseAt(plan + 3.0 * wide.ra, vec2(4.0, -3.0), 32.0);
    vec4 fine = noiseAt(plan, vec2(5.0, 1.0), 4.0);
    float contour = wide.a + 0.03 * near.g;
    float contourSpan = max(fwidth(contour), 1e-6);
    int surface = int(vDetail.x + 0.5);
    vec3 colour = vec3(0.0);
    ${SURFACE_NAMES.map((name) => `if (surface == ${surfaceCode(name)}) {${LOOKS[name] ?? LOOKS.gravel}\n}`).join("\n")}
    surfaceAlbedo *= max(colour, 0.0);`,
};

/** Grit and blades shade each other, so the ground has far less sheen at a glancing angle than a smooth solid. */
export const GROUND_SHEEN = 0.25;

export function createGroundMaterial(site: Site): PBRMaterial {
  const material = shadedMaterial(site, GROUND, 0.95);
  material.metallicF0Factor = GROUND_SHEEN;
  return material;
}

/**
 * For the land and the paving that lies level with it. Being one plane, they can't hide each other or any paint, so
 * they write no depth. Each layer then covers the one before at any distance, with no offset to get wrong.
 */
export function createLevelMaterial(site: Site): PBRMaterial {
  const material = createGroundMaterial(site);
  material.disableDepthWrite = true;
  return material;
}
