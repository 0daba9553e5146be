import { clamp } from "../../math/scalar.ts";
import type { Components } from "../components.ts";
import type { VehicleModel, WheelModel } from "./model.ts";

/** Anti-lock lets the wheels lock under this speed, m/s, so that the vehicle can stop. */
const ABS_LEAST_SPEED = 1.5;

/** Time in which anti-lock brings a wheel's slip to its aim, s. */
const ABS_RESPONSE = 0.03;

/**
 * The most torque that anti-lock allows. It is an ideal controller, without the pulses of real valves: it balances the
 * road's torque, and adds what turns the wheel's slide into the one aimed at, T = T_road + I·Δv/(R·τ). A real one
 * searches for the peak of the grip. Here the surface's friction curve tells where that is.
 */
function antiLockTorque(Wheel: Components["Wheel"], wheel: WheelModel, speed: number, absSlip: number): number {
  const { entity, rollingRadius } = wheel;
  const forward = Math.sign(speed);
  const slideToSpare = absSlip * wheel.slipScale * Math.abs(speed) + Wheel.driveSlide[entity] * forward;
  const roadTorque = -Wheel.driveForce[entity] * rollingRadius * forward;
  return roadTorque + (wheel.axle.spinInertia * slideToSpare) / (rollingRadius * ABS_RESPONSE);
}

/** Sets the torque that each wheel's brake can hold in this tick. `speed` is the vehicle's, forward. */
export function applyBrakes({ Controls, Wheel }: Components, vehicle: VehicleModel, speed: number): void {
  const { abs, absSlip } = vehicle.file.brakes;
  const pedal = Controls.brake[vehicle.entity];
  const lever = Controls.handbrake[vehicle.entity];
  const armed = abs && pedal > 0 && Math.abs(speed) > ABS_LEAST_SPEED;
  for (const wheel of vehicle.wheels) {
    const { entity, axle } = wheel;
    const asked = pedal * axle.brakeTorque;
    // It steps in once the wheel slips past its aim, and stays in until it would allow all that is asked.
    const slipping = -Wheel.slipRatio[entity] * Math.sign(speed) > absSlip * wheel.slipScale;
    const acting = armed && (slipping || Wheel.release[entity] > 0);
    const service = acting ? clamp(antiLockTorque(Wheel, wheel, speed, absSlip), 0, asked) : asked;
    Wheel.release[entity] = asked - service;
    wheel.brakeTorque = Math.max(service, lever * axle.handbrakeTorque);
  }
}
