import { clamp } from "../../math/scalar.ts";
import { TICK } from "../../world/snapshot.ts";
import type { Components } from "../components.ts";
import type { VehicleModel } from "./model.ts";

/** Anti-lock lets the wheels lock under this speed, m/s, so that the vehicle can stop. */
const ABS_LEAST_SPEED = 1.5;

/** Shares of the pedal's pressure that the valves can let out, and back in, each second. */
const RELEASE_RATE = 25;
const REAPPLY_RATE = 4;

/** Sets the torque that each wheel's brake can hold in this tick. `speed` is the vehicle's, forward. */
export function applyBrakes({ Controls, Wheel }: Components, vehicle: VehicleModel, speed: number): void {
  const { abs, absSlip } = vehicle.file.brakes;
  const pedal = Controls.brake[vehicle.entity];
  const lever = Controls.handbrake[vehicle.entity];
  const armed = abs && pedal > 0 && Math.abs(speed) > ABS_LEAST_SPEED;
  for (const wheel of vehicle.wheels) {
    const { entity, axle } = wheel;
    const excess = (-Wheel.slipRatio[entity] * Math.sign(speed)) / absSlip - 1;
    const change = excess > 0 ? RELEASE_RATE * Math.min(excess, 1) : REAPPLY_RATE * Math.max(excess, -1);
    Wheel.release[entity] = armed ? clamp(Wheel.release[entity] + change * TICK, 0, 1) : 0;
    const service = pedal * (1 - Wheel.release[entity]) * axle.brakeTorque;
    wheel.brakeTorque = Math.max(service, lever * axle.handbrakeTorque);
  }
}
