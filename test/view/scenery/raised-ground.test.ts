import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { expect, it } from "vitest";
import { drape } from "../../../src/view/scenery/draping.ts";
import { raisedFaces } from "../../../src/view/scenery/raised-ground.ts";
import type { Vertex } from "../../../src/view/scenery/sketch.ts";
import { chunksOf } from "../../support/land.ts";
import type { Strip } from "../../../src/world/terrain/features.ts";
import { Ground } from "../../../src/world/terrain/ground.ts";

const chunks = chunksOf({ surface: "grass", gradeEast: 0.05, gradeNorth: -0.02 });
const profile: Strip["profile"] = [
  [0, 0],
  [10, 1.5],
  [14, 1.5],
  [18, 0.5],
];
const hill: Strip = { type: "strip", x: 5, y: -3, heading: 0.7, width: 4, shoulder: 3, profile, surface: "asphalt" };

/** Half the sum of the edges' cross products. */
const areaVector = (face: Vertex[]) =>
  face.reduce(
    (sum, { position }, i) =>
      sum.add(
        face
          .at(i - 1)!
          .position.cross(position)
          .scale(0.5),
      ),
    Vector3.Zero(),
  );

it.each([
  ["a hill with banks", hill, 18 * 10],
  ["a ramp with sheer sides", { ...hill, shoulder: 0 }, 18 * 4],
  ["a disc", { type: "disc", x: 2, y: 1, radius: 3, height: 0.1, surface: "concrete" } as const, Math.PI * 9],
])("draws %s within 5 mm of what the wheels feel, and leaves no hole", (_, feature, planArea) => {
  const ground = new Ground(chunks, [feature]);
  const underlay = { land: new Ground(chunks, []), isEven: true };
  const faces = raisedFaces(feature);
  const [tops, sides] = [faces.tops, faces.sides].map((some) => some.flatMap((face) => drape(underlay, face)));
  for (const face of tops) {
    const middle = face.reduce((sum, { position }) => sum.add(position.scale(1 / face.length)), Vector3.Zero());
    const nearDiagonal = Vector3.Lerp(Vector3.Center(face[0].position, face[2].position), middle, 0.01);
    for (const { x, y, z } of [middle, nearDiagonal]) expect(Math.abs(z - ground.heightAt(x, y))).toBeLessThan(0.005);
  }
  // A closed surface's area vectors sum to zero, so these must cancel the land's underneath.
  const total = [...tops, ...sides].reduce((sum, face) => sum.add(areaVector(face)), Vector3.Zero());
  expect(total.scale(1 / planArea).asArray()).toEqual([-0.05, 0.02, 1].map((value) => expect.closeTo(value, 2)));
});
