import { addCross, addScaled, rotate, Rotation, Vector } from "../math/space.ts";
import type { Components } from "./components.ts";

const ZERO = new Vector();

/** A working copy of one entity's Motion, for vector arithmetic. */
export class RigidBody {
  readonly position = new Vector();
  readonly rotation = new Rotation();
  /** In the world's axes. */
  readonly velocity = new Vector();
  /** In the body's axes. */
  readonly spin = new Vector();

  read({ Motion }: Components, entity: number): this {
    this.position.set(Motion.x[entity], Motion.y[entity], Motion.z[entity]);
    this.rotation.set(Motion.qx[entity], Motion.qy[entity], Motion.qz[entity], Motion.qw[entity]);
    this.velocity.set(Motion.vx[entity], Motion.vy[entity], Motion.vz[entity]);
    this.spin.set(Motion.spinX[entity], Motion.spinY[entity], Motion.spinZ[entity]);
    return this;
  }

  write({ Motion }: Components, entity: number): void {
    Motion.x[entity] = this.position.x;
    Motion.y[entity] = this.position.y;
    Motion.z[entity] = this.position.z;
    Motion.qx[entity] = this.rotation.x;
    Motion.qy[entity] = this.rotation.y;
    Motion.qz[entity] = this.rotation.z;
    Motion.qw[entity] = this.rotation.w;
    Motion.vx[entity] = this.velocity.x;
    Motion.vy[entity] = this.velocity.y;
    Motion.vz[entity] = this.velocity.z;
    Motion.spinX[entity] = this.spin.x;
    Motion.spinY[entity] = this.spin.y;
    Motion.spinZ[entity] = this.spin.z;
  }

  /** Where a point of the body lies in the world. */
  toWorld(out: Vector, point: Vector): Vector {
    return addScaled(out, this.position, rotate(out, this.rotation, point), 1);
  }

  /** How fast a point of the body moves, in the world's axes. */
  velocityAt(out: Vector, point: Vector): Vector {
    return addScaled(out, this.velocity, rotate(out, this.rotation, addCross(out, ZERO, this.spin, point)), 1);
  }
}
