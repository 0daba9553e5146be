/** What soft ground gives a slipping tyre, in place of the Magic Formula. */
import { hypot } from "../../math/portable.ts";
import { clamp } from "../../math/scalar.ts";
import type { TyreForces } from "../vehicle/magic-formula.ts";
import type { WheelOnSoil } from "./wheel-on-soil.ts";

/** Tread speed from which a wheel counts as turning, m/s. */
const TURNING = 0.02;

/** Tangent of the slip angle by which a rut's wall pushes back with most of its force. */
const WALL_SLIP = 0.15;

/**
 * Shear acts against the sliding, in whatever direction that is. The tyre's slips are over the wheel's travel, and
 * Janosi's is over the tread's own, which is 1 + κ times as fast when the wheel is driven. A wheel that doesn't turn
 * has no leading edge: all its patch is dragged alike, by the slip times its radius.
 */
export function soilTraction(contact: WheelOnSoil, treadSpeed: number, forces: TyreForces): void {
  const { slipRatio, slipAngle } = forces;
  const slip = hypot(slipRatio, slipAngle);
  const turning = clamp(treadSpeed / TURNING, -1, 1);
  const overspeed = 1 + Math.max(0, slipRatio * turning);
  let shear = contact.shear.force(slip / overspeed, forces.load);
  if (Math.abs(turning) < 1) {
    shear += (1 - turning * turning) * (contact.shear.standingForce(slip * contact.radius, forces.load) - shear);
  }
  const perSlip = slip > 0 ? shear / slip : 0;
  const wall = slipAngle > 0 ? contact.leftWall : contact.rightWall;
  forces.drive = perSlip * slipRatio;
  forces.side = -slipAngle * (perSlip + wall / hypot(slipAngle, WALL_SLIP));
}
