/** Props that never move, other than trees. They are merged, so each material is one draw call in a district. */
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { fromLocal } from "../../math/plane.ts";
import type { Prop } from "../../world/scene/props.ts";
import { facing } from "../frames.ts";
import { createFacadeMaterial, sketchBuilding } from "./buildings.ts";
import { cornersOf } from "./footings.ts";
import {
  createBarsMaterial,
  createSolidMaterial,
  sketchFence,
  sketchGantry,
  sketchLamp,
  sketchWall,
} from "./furniture.ts";
import type { Site } from "./shading.ts";
import { SignFaces } from "./signs.ts";
import { Districts } from "./sketch.ts";

/** Returns the meshes that cast shadows. */
export function createFixedProps(site: Site, props: readonly Prop[]): Mesh[] {
  const [solids, facades, bars, faces] = [new Districts(), new Districts(), new Districts(), new Districts()];
  const signs = new SignFaces(props.flatMap((prop) => (prop.type === "sign" ? [prop.text] : [])));
  for (const prop of props) {
    const position = new Vector3(prop.x, prop.y, site.ground.heightAt(prop.x, prop.y));
    const frame = { position, rotation: facing(prop.heading) };
    const ground = (along: number): number => site.ground.heightAt(...fromLocal(prop, [along, 0])) - position.z;
    const solid = solids.at(frame);
    if (prop.type === "gantry") sketchGantry(solid, prop, ground);
    else if (prop.type === "wall") sketchWall(solid, prop, ground);
    else if (prop.type === "fence") sketchFence(solid, bars.at(frame), prop, ground);
    else if (prop.type === "lamp") sketchLamp(solid, prop);
    else if (prop.type === "sign") signs.sketch(solid, faces.at(frame), prop);
    else if (prop.type === "building") {
      const lowest = Math.min(position.z, ...cornersOf(prop).map((corner) => site.ground.heightAt(...corner)));
      sketchBuilding(solid, facades.at(frame), prop, lowest - position.z);
    }
  }
  const { root } = site.frame;
  bars.build("fence bars", () => createBarsMaterial(site), root);
  return [
    ...solids.build("solid props", () => createSolidMaterial(site), root),
    ...facades.build("facades", () => createFacadeMaterial(site), root),
    ...faces.build("sign faces", () => signs.createMaterial(site), root),
  ];
}
