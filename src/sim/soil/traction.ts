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
 * Janosi's is over the tread's own, which is 1 + κ times as fast when the wheel is driven.
 */
export function soilTraction(contact: WheelOnSoil, treadSpeed: number, forces: TyreForces): void {
  const { slipRatio, slipAngle } = forces;
  const slip = hypot(slipRatio, slipAngle);
  const overspeed = 1 + Math.max(0, slipRatio * clamp(treadSpeed / TURNING, -1, 1));
  const perSlip = slip > 0 ? contact.shear.force(slip / overspeed, forces.load) / slip : 0;
  const wall = slipAngle > 0 ? contact.leftWall : contact.rightWall;
  forces.drive = perSlip * slipRatio;
  forces.side = -slipAngle * (perSlip + wall / hypot(slipAngle, WALL_SLIP));
}
