import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { describe, expect, it } from "vitest";
import { reflectionOf } from "../../../src/view/mirrors/optics.ts";
import type { Mirror } from "../../../src/world/vehicle/cabin.ts";

const glass: Mirror = { position: [0, 0, 0], width: 0.18, height: 0.11, curvature: 0, yaw: 0, pitch: 0 };

describe("a mirror's camera", () => {
  it("stands at the eye's mirror image behind a planar glass, and looks through its edges", () => {
    const { virtualEye, frustum } = reflectionOf(glass, new Vector3(0.8, 0.3, 0.1));
    expect(virtualEye.asArray()).toEqual([-0.8, 0.3, 0.1].map((value) => expect.closeTo(value, 4)));
    expect((frustum.left + frustum.right) / 2).toBeCloseTo(0.3 / 0.8, 4);
    expect(frustum.right - frustum.left).toBeCloseTo(0.18 / 0.8, 2);
    expect(frustum.top - frustum.bottom).toBeCloseTo(0.11 / 0.8, 2);
  });

  it("stands where the mirror equation puts the eye's image in a convex glass, and sees more", () => {
    const [distance, radius] = [1.2, 1.25];
    const image = 1 / (1 / distance + 2 / radius);
    const { virtualEye, frustum } = reflectionOf({ ...glass, curvature: 1 / radius }, new Vector3(distance, 0, 0));
    expect(-virtualEye.x / image).toBeCloseTo(1, 1);
    expect((frustum.right - frustum.left) / (0.18 / image)).toBeCloseTo(1, 1);
  });

  it("has a finite frustum for a glass so curved that rays miss it", () => {
    const { virtualEye, frustum } = reflectionOf({ ...glass, width: 1, curvature: 10 }, new Vector3(0.6, 0.5, 0));
    expect([...virtualEye.asArray(), ...Object.values(frustum)].every(Number.isFinite)).toBe(true);
  });
});
