/** Works the clutch pedal from two keys, as a practised foot would. Rates are in full travels a second. */
import { clamp, lerp, moveToward, RPM, valueAt } from "../../math/scalar.ts";
import { TICK, type Readings } from "../../world/snapshot.ts";
import { wheelMounts } from "../../world/vehicle/dimensions.ts";
import type { Vehicle } from "../../world/vehicle/vehicle.ts";

/** The speed at which the biting-point key has eased off altogether, and the band below it over which it does, m/s. */
export const CREEP_SPEED = 0.85;
const CREEP_BAND = 0.45;

const PRESS_RATE = 6;
const FREE_RATE = 2.5;
const BITE_RATE = 0.5;
const ENGAGE_RATE = 0.9;

/** While the car has yet to catch up with the engine. Against a brake it never does, and the engine stalls. */
const WAITING_RATE = 0.02;

/** Share of an idling engine's spare torque that the foot takes. */
const GENTLE_SHARE = 0.8;

/** The car has caught up when the gearbox turns at this share of the idle speed. */
const CAUGHT_UP = 0.85;

export type ClutchWish = "down" | "bite" | "up";

export class ClutchFoot {
  private pedal = 0;
  private readonly vehicle: Vehicle;
  private readonly gentleTorque: number;
  private readonly wheelRadius: number;

  constructor(vehicle: Vehicle) {
    const { engine } = vehicle;
    const friction = engine.friction + engine.frictionPerRpm * engine.idleRpm;
    const spareTorque = engine.idleAuthority * valueAt(engine.torque, engine.idleRpm) - friction;
    this.vehicle = vehicle;
    this.gentleTorque = GENTLE_SHARE * Math.max(0, spareTorque);
    this.wheelRadius = wheelMounts(vehicle)[0].tyre.radius;
  }

  get isDisengaged(): boolean {
    return this.pedal >= this.vehicle.clutch.bitingPoint;
  }

  work(wish: ClutchWish, readings: Readings, throttle: number): number {
    const target = wish === "down" ? 1 : wish === "bite" ? this.creepPedal(readings) : 0;
    const rate = target > this.pedal ? PRESS_RATE : this.risingRate(readings, throttle);
    this.pedal = moveToward(this.pedal, target, rate * TICK);
    return this.pedal;
  }

  /** The torque rises as the square of the travel past the biting point. */
  private pedalFor(torque: number): number {
    const { clutch } = this.vehicle;
    return lerp(clutch.bitingPoint, clutch.fullyEngaged, Math.sqrt(Math.min(1, torque / clutch.torque)));
  }

  /** Enough bite to hold the car on a test hill, eased off as it reaches a walking pace. */
  private creepPedal({ speed, gear }: Readings): number {
    const onward = gear < 0 ? -speed : speed;
    return this.pedalFor(this.gentleTorque * clamp((CREEP_SPEED - onward) / CREEP_BAND, 0, 1));
  }

  private risingRate({ speed, gear }: Readings, throttle: number): number {
    if (gear === 0 || this.isDisengaged) return FREE_RATE;
    const { gearbox, engine } = this.vehicle;
    const ratio = gear < 0 ? -gearbox.reverse : gearbox.ratios[gear - 1];
    const gearboxRpm = ((speed / this.wheelRadius) * ratio * gearbox.finalDrive) / RPM;
    if (gearboxRpm > CAUGHT_UP * engine.idleRpm) return ENGAGE_RATE;
    if (this.pedal > this.pedalFor(this.gentleTorque)) return BITE_RATE;
    return lerp(WAITING_RATE, BITE_RATE, throttle);
  }
}
