/** Vectors and rotations in three dimensions. Each function writes to `out`, which may be one of its inputs. */
import { asin, atan2, cos, sin } from "./portable.ts";
import { clamp } from "./scalar.ts";

export class Vector {
  // Starting from a fraction makes engines keep these fields as doubles that are updated in place.
  x = 0.5;
  y = 0.5;
  z = 0.5;

  constructor(x = 0, y = 0, z = 0) {
    this.set(x, y, z);
  }

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(other: Vector): this {
    return this.set(other.x, other.y, other.z);
  }
}

/** A rotation as a unit quaternion. */
export class Rotation {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  w = 0.5;

  constructor() {
    this.set(0, 0, 0, 1);
  }

  /** Sets the four parts, scaled to unit length. */
  set(x: number, y: number, z: number, w: number): this {
    const scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
    this.x = x * scale;
    this.y = y * scale;
    this.z = z * scale;
    this.w = w * scale;
    return this;
  }
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function length(a: Vector): number {
  return Math.sqrt(dot(a, a));
}

export function cross(out: Vector, a: Vector, b: Vector): Vector {
  return out.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function scale(out: Vector, a: Vector, factor: number): Vector {
  return out.set(a.x * factor, a.y * factor, a.z * factor);
}

/** a + factor·b */
export function addScaled(out: Vector, a: Vector, b: Vector, factor: number): Vector {
  return out.set(a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor);
}

/** base + a × b */
export function addCross(out: Vector, base: Vector, a: Vector, b: Vector): Vector {
  return out.set(base.x + a.y * b.z - a.z * b.y, base.y + a.z * b.x - a.x * b.z, base.z + a.x * b.y - a.y * b.x);
}

/** Scales to unit length; the zero vector stays zero. */
export function normalise(out: Vector, a: Vector): Vector {
  return scale(out, a, 1 / (length(a) || 1));
}

/** v + w·t + u × t with t = 2u × v, for the quaternion (u, w). */
function turn(out: Vector, u: Rotation, w: number, v: Vector): Vector {
  const tx = 2 * (u.y * v.z - u.z * v.y);
  const ty = 2 * (u.z * v.x - u.x * v.z);
  const tz = 2 * (u.x * v.y - u.y * v.x);
  return out.set(
    v.x + w * tx + u.y * tz - u.z * ty,
    v.y + w * ty + u.z * tx - u.x * tz,
    v.z + w * tz + u.x * ty - u.y * tx,
  );
}

/** From a body's axes to the world's. */
export function rotate(out: Vector, rotation: Rotation, v: Vector): Vector {
  return turn(out, rotation, rotation.w, v);
}

/** From the world's axes to a body's. */
export function unrotate(out: Vector, rotation: Rotation, v: Vector): Vector {
  return turn(out, rotation, -rotation.w, v);
}

/** Advances by an angular velocity ω in the body's axes: q̇ = ½ q ⊗ ω. */
export function spin(out: Rotation, q: Rotation, omega: Vector, seconds: number): Rotation {
  const half = seconds / 2;
  return out.set(
    q.x + half * (q.w * omega.x + q.y * omega.z - q.z * omega.y),
    q.y + half * (q.w * omega.y + q.z * omega.x - q.x * omega.z),
    q.z + half * (q.w * omega.z + q.x * omega.y - q.y * omega.x),
    q.w - half * (q.x * omega.x + q.y * omega.y + q.z * omega.z),
  );
}

/** Yaw about z, then pitch about y (nose down), then roll about x (right side down), as in ISO 8855. */
export function fromAngles(out: Rotation, roll: number, pitch: number, yaw: number): Rotation {
  const [cr, cp, cy] = [cos(roll / 2), cos(pitch / 2), cos(yaw / 2)];
  const [sr, sp, sy] = [sin(roll / 2), sin(pitch / 2), sin(yaw / 2)];
  return out.set(
    sr * cp * cy - cr * sp * sy,
    cr * sp * cy + sr * cp * sy,
    cr * cp * sy - sr * sp * cy,
    cr * cp * cy + sr * sp * sy,
  );
}

export function rollOf(q: Rotation): number {
  return atan2(2 * (q.w * q.x + q.y * q.z), 1 - 2 * (q.x * q.x + q.y * q.y));
}

export function pitchOf(q: Rotation): number {
  return asin(clamp(2 * (q.w * q.y - q.z * q.x), -1, 1));
}

export function yawOf(q: Rotation): number {
  return atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z));
}
