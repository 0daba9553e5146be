import type { Components } from "../components.ts";
import { STOP_RATE, type WheelModel } from "./model.ts";

/** A rubber stop gives back only this share of its force on the way out. */
const STOP_RETURN = 0.5;

/** The force that pushes a wheel down its slide, N: spring, damper, anti-roll bar and stops. */
export function suspensionForce(Wheel: Components["Wheel"], wheel: WheelModel, opposite: WheelModel): number {
  const { axle } = wheel;
  const travel = Wheel.travel[wheel.entity];
  const rate = Wheel.travelRate[wheel.entity];
  // The axle rolls by φ = Δtravel / track, and the bar's moment K·φ acts across the track.
  const bar = (axle.antiRollStiffness * (travel - Wheel.travel[opposite.entity])) / (axle.track * axle.track);
  const intoStop = Math.max(0, travel - axle.bumpTravel) + Math.min(0, travel + axle.reboundTravel);
  const stop = STOP_RATE * axle.springRate * intoStop * (intoStop * rate < 0 ? STOP_RETURN : 1);
  return wheel.preload + axle.springRate * travel + axle.damping * rate + bar + stop;
}
