/** Which of a car's lamps are lit. */
import { TICKS_PER_SECOND, type Snapshot } from "../../world/snapshot.ts";

/** Each lamp takes its light from one pixel of a strip, in this order. */
export const LAMPS = ["none", "head", "tail", "highBrake", "reverse", "left", "right"] as const;
export type Lamp = (typeof LAMPS)[number];

/** 75 flashes a minute; UN Regulation 48 allows 60 to 120. */
const FLASH_TICKS = 0.8 * TICKS_PER_SECOND;
/** Pedal travel that closes the brake lamps' switch. */
const BRAKE_SWITCH = 0.03;

/** The side whose indicators are lit at this moment: −1 right, 0 neither, 1 left. */
export function flashingSide({ tick, controls }: Snapshot): number {
  return controls.ignition && tick % FLASH_TICKS < FLASH_TICKS / 2 ? controls.indicator : 0;
}

/** How brightly each lamp shines, from 0 to 1. */
export function lampLevels(snapshot: Snapshot): Record<Lamp, number> {
  const { brake, lights, ignition, gear } = snapshot.controls;
  const braking = brake > BRAKE_SWITCH;
  return {
    none: 0,
    head: [0, 0.7, 1][lights],
    tail: braking ? 1 : lights > 0 ? 0.45 : 0,
    highBrake: Number(braking),
    reverse: gear < 0 ? ignition : 0,
    left: Number(flashingSide(snapshot) > 0),
    right: Number(flashingSide(snapshot) < 0),
  };
}

/** The middle of a lamp's pixel. */
export function lampUv(lamp: Lamp): [number, number] {
  return [(LAMPS.indexOf(lamp) + 0.5) / LAMPS.length, 0.5];
}
