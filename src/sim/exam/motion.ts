/** How the vehicle has been moving: its direction, its changes of direction and its standstills. */
import { cos, sin } from "../../math/portable.ts";
import { TICKS_PER_SECOND } from "../../world/snapshot.ts";
import type { Observation } from "../observation.ts";

/** Travel the other way that makes a change of direction, m. Less is a car settling on its springs. */
export const TURNING_TRAVEL = 0.1;

/** m/s. Parking at a creep is ten times faster. */
const STANDSTILL_SPEED = 0.02;

/** A standing vehicle rocks as the clutch bites or a brake lets go. It has moved only past this travel or speed (m, m/s). */
const ROCKING = { travel: 0.015, speed: 0.1 };

export interface Motion {
  /** Of the rear axle's middle at the last tick; null before the first. */
  position: { x: number; y: number } | null;
  /** Distance driven forward, less that driven in reverse, m. */
  travel: number;
  /** 1 forward, −1 in reverse. */
  direction: number;
  /** The travel at the last change of direction, and the furthest that it has been since. */
  turnedAt: number;
  furthest: number;
  /** The direction changed in this tick. */
  turned: boolean;
  stillTicks: number;
  /** The travel at which the standstill began. */
  stoodAt: number;
  /** The engine stalled, and the vehicle hasn't driven on since. */
  stalled: boolean;
}

export function restingMotion(): Motion {
  return {
    position: null,
    travel: 0,
    direction: 1,
    turnedAt: 0,
    furthest: 0,
    turned: false,
    stillTicks: 0,
    stoodAt: 0,
    stalled: false,
  };
}

export function followMotion(motion: Motion, { x, y, heading, readings }: Observation): void {
  const position = (motion.position ??= { x, y });
  motion.travel += (x - position.x) * cos(heading) + (y - position.y) * sin(heading);
  position.x = x;
  position.y = y;
  const gain = motion.direction * (motion.travel - motion.furthest);
  motion.turned = gain < -TURNING_TRAVEL;
  if (motion.turned) {
    motion.direction = -motion.direction;
    motion.turnedAt = motion.furthest;
  }
  if (gain > 0 || motion.turned) motion.furthest = motion.travel;
  if (motion.stillTicks === 0) motion.stoodAt = motion.travel;
  const mayBeRocking = motion.stillTicks > 0 && Math.abs(motion.travel - motion.stoodAt) < ROCKING.travel;
  const isMoving = Math.abs(readings.speed) >= (mayBeRocking ? ROCKING.speed : STANDSTILL_SPEED);
  motion.stillTicks = isMoving ? 0 : motion.stillTicks + 1;
  if (isMoving && readings.engineRunning) motion.stalled = false;
}

/** Whether this is the furthest point of the move so far. The last such pose is where the move ended. */
export function isGaining(motion: Motion): boolean {
  return motion.travel === motion.furthest && !motion.turned;
}

/** Distance since the last change of direction, m. */
export function moveLength(motion: Motion): number {
  return motion.direction * (motion.travel - motion.turnedAt);
}

export function stillSeconds(motion: Motion): number {
  return motion.stillTicks / TICKS_PER_SECOND;
}
