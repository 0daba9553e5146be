/** With `clock=manual` in the address, a script moves time on, so that it drives the same on any machine. */
import { Rotation, yawOf } from "../../math/space.ts";
import { POSE } from "../../world/snapshot.ts";
import type { Stage } from "../stage/stage.ts";

/** The middle of the rear axle on the plan, in m, rad and m/s, and the steering from −1 to 1. */
export interface SteppedState {
  tick: number;
  x: number;
  y: number;
  heading: number;
  speed: number;
  steering: number;
  ended: boolean;
}

declare global {
  interface Window {
    skidpad?: { step(ticks: number): Promise<SteppedState> };
  }
}

/** Offers `window.skidpad.step`, and gives the function that takes it away again. */
export function offerSteps(stage: Stage, isDriving: () => boolean): () => void {
  async function step(ticks: number): Promise<SteppedState> {
    if (!Number.isInteger(ticks) || ticks < 0) throw new RangeError("skidpad.step takes a whole number of ticks.");
    await stage.simulation.order({ type: "step", ticks: isDriving() ? ticks : 0 });
    if (!stage.latest) throw new Error("The drive has not begun.");
    const { snapshot, ended } = stage.latest;
    const [qx, qy, qz, qw] = snapshot.bodies.subarray(POSE.qx, POSE.size);
    return {
      tick: snapshot.tick,
      x: snapshot.bodies[POSE.x],
      y: snapshot.bodies[POSE.y],
      heading: yawOf(new Rotation().set(qx, qy, qz, qw)),
      speed: snapshot.readings.speed,
      steering: snapshot.controls.steering,
      ended,
    };
  }
  window.skidpad = { step };
  return () => delete window.skidpad;
}
