import { atan, cos, sin, tan } from "../../math/portable.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { normalise } from "../../math/space.ts";
import { TICK } from "../../world/snapshot.ts";
import type { Components } from "../components.ts";
import type { VehicleModel, WheelModel } from "./model.ts";

/** A standing patch winds up by this angle (rad) before it slides, and then resists as if its friction acted at this arm (m). */
const TWIST_LIMIT = 0.05;
const TWIST_ARM = 0.04;

/**
 * A wheel's angle for a mean angle δ. With full Ackermann its axle points at the turn's centre, which lies on the rear
 * axle at R = wheelbase / tan δ, so tan δᵢ = x / (R − y).
 */
function wheelAngle(vehicle: VehicleModel, wheel: WheelModel, mean: number): number {
  const curvature = tan(mean) / vehicle.dimensions.wheelbase;
  const left = (wheel.side * wheel.axle.track) / 2;
  const ideal = atan((wheel.axle.x * curvature) / Math.max(1 - left * curvature, 0.1));
  return lerp(mean, ideal, vehicle.file.steering.ackermann);
}

/** Turns the wheels to the steering control, and leans each by its travel. */
export function steerWheels({ Controls, Wheel }: Components, vehicle: VehicleModel): void {
  const mean = Controls.steering[vehicle.entity] * vehicle.file.steering.lock;
  for (const wheel of vehicle.wheels) {
    const { entity, axle } = wheel;
    const angle = axle.steered ? wheelAngle(vehicle, wheel, mean) : 0;
    const rolled = Math.abs(Wheel.spin[entity]) * wheel.rollingRadius * TICK;
    const twist =
      (Wheel.twist[entity] + angle - Wheel.steer[entity]) / (1 + rolled / wheel.tyre.longitudinalRelaxation);
    Wheel.twist[entity] = clamp(twist, -TWIST_LIMIT, TWIST_LIMIT);
    Wheel.steer[entity] = angle;
    const leanRight = -wheel.side * axle.camberGain * Wheel.travel[entity];
    normalise(wheel.spindle, wheel.spindle.set(-sin(angle), cos(angle), leanRight));
  }
}

/** Torque on the steering wheel, to the left, N·m: the tyres' moments about their steering axes, through the rack. */
export function rackTorque({ Wheel }: Components, vehicle: VehicleModel): number {
  const { trail, ratio, assistance } = vehicle.file.steering;
  let moment = 0;
  for (const { entity, axle, surface } of vehicle.wheels) {
    if (!axle.steered) continue;
    const scrub = (Wheel.twist[entity] / TWIST_LIMIT) * surface.grip * Wheel.load[entity] * TWIST_ARM;
    moment += Wheel.aligningMoment[entity] - trail * Wheel.sideForce[entity] - scrub;
  }
  return (moment * (1 - assistance)) / ratio;
}
