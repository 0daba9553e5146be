/**
 * The one place where the world's frame (x east, y north, z up) becomes Babylon's (x east, y up, z south).
 *
 * Everything is modelled in the world's axes and hung on `root`, which also moves the origin to the eye. Matrices are
 * multiplied in float64, so the GPU only sees small numbers and a scene far from the origin doesn't shake.
 */
import { Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { POSE } from "../world/snapshot.ts";

/** A frame in the world, with x forward, y left and z up. */
export interface Pose {
  position: Vector3;
  rotation: Quaternion;
}

export const FORWARD: Readonly<Vector3> = new Vector3(1, 0, 0);
export const LEFT: Readonly<Vector3> = new Vector3(0, 1, 0);
export const UP: Readonly<Vector3> = new Vector3(0, 0, 1);

/** One of a snapshot's poses. */
export function poseAt(poses: Float64Array, index: number): Pose {
  const start = index * POSE.size;
  return { position: Vector3.FromArray(poses, start + POSE.x), rotation: Quaternion.FromArray(poses, start + POSE.qx) };
}

/** Turns to the left by `yaw`, then raises the nose by `pitch`. */
export function facing(yaw: number, pitch = 0): Quaternion {
  return Quaternion.RotationAxis(UP, yaw).multiply(Quaternion.RotationAxis(LEFT, -pitch));
}

/** A point given in a frame, in the frame's parent. */
export function pointIn(frame: Pose, local: Vector3): Vector3 {
  return local.applyRotationQuaternion(frame.rotation).addInPlace(frame.position);
}

/** A pose given in a frame, in the frame's parent. */
export function poseIn(frame: Pose, local: Pose): Pose {
  return { position: pointIn(frame, local.position), rotation: frame.rotation.multiply(local.rotation) };
}

export function toSceneAxes(world: Vector3): Vector3 {
  return new Vector3(world.x, world.z, -world.y);
}

export function toWorldAxes(scene: Vector3): Vector3 {
  return new Vector3(scene.x, -scene.z, scene.y);
}

/** The same as `toWorldAxes`, for shaders. */
export const TO_WORLD_AXES_GLSL = "vec3 toWorldAxes(vec3 v) { return vec3(v.x, -v.z, v.y); }";

export class WorldFrame {
  readonly scene: Scene;
  readonly root: TransformNode;
  /** The point of the world that lies at Babylon's origin. */
  readonly origin = new Vector3();

  constructor(scene: Scene) {
    this.scene = scene;
    this.root = new TransformNode("world", scene);
    this.root.rotationQuaternion = Quaternion.RotationAxis(Vector3.Right(), -Math.PI / 2);
  }

  centreOn(eye: Vector3): void {
    this.origin.copyFrom(eye);
    this.root.position.copyFrom(toSceneAxes(eye.negate()));
    this.root.computeWorldMatrix(true);
  }

  toScene(point: Vector3): Vector3 {
    return toSceneAxes(point.subtract(this.origin));
  }
}
