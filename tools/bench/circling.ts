/** The task that both cars of the `car` benchmark are given: a steady circle to the left. */
import { clamp } from "../../src/math/scalar.ts";
import { TICK } from "../../src/world/snapshot.ts";

/** Speed in m/s, and mean road-wheel angle in rad. */
export const CIRCLE = { speed: 10, steer: 0.1 } as const;

export interface CirclingCar {
  wheelbase: number;
  /** Does some ticks at a throttle, with the wheels at the circle's angle. Only this is timed. */
  advance(ticks: number, throttle: number): void;
  /** On the plan, with the heading anticlockwise. */
  place(): { x: number; y: number; heading: number };
  dispose(): void;
}

export interface Round {
  microsecondsPerTick: number;
  /** m/s and m, from the path that was driven. */
  speed: number;
  radius: number;
}

const TICKS_PER_LOOK = 20;
/** Throttle for each m/s of missing speed, and for each metre that has been lost. */
const GAIN = { proportional: 0.2, integral: 0.05 };
/** Tyres slip, so a car runs a little wide of the circle that its geometry gives. */
const TOLERANCE = 0.2;

/** Gives a function that drives the car on for some ticks, holding the circle's speed. */
export function circle(car: CirclingCar): (ticks: number) => Round {
  let throttle = 0;
  let steadyThrottle = 0;
  return (ticks) => {
    let milliseconds = 0;
    let distance = 0;
    let turned = 0;
    for (let done = 0; done < ticks; done += TICKS_PER_LOOK) {
      const from = car.place();
      const began = performance.now();
      car.advance(TICKS_PER_LOOK, throttle);
      milliseconds += performance.now() - began;
      const to = car.place();
      const chord = Math.hypot(to.x - from.x, to.y - from.y);
      distance += chord;
      turned += Math.asin(Math.sin(to.heading - from.heading));
      const lost = CIRCLE.speed * TICKS_PER_LOOK * TICK - chord;
      steadyThrottle = clamp(steadyThrottle + GAIN.integral * lost, 0, 1);
      throttle = clamp(steadyThrottle + (GAIN.proportional * lost) / (TICKS_PER_LOOK * TICK), 0, 1);
    }
    return {
      microsecondsPerTick: (milliseconds * 1000) / ticks,
      speed: distance / (ticks * TICK),
      radius: distance / turned,
    };
  };
}

/** A car that stands, sleeps or spins is cheap to simulate, so a time counts only on the circle R = L / tan δ. */
export function isOnCircle(car: CirclingCar, { speed, radius }: Round): boolean {
  const dueRadius = car.wheelbase / Math.tan(CIRCLE.steer);
  return Math.abs(speed / CIRCLE.speed - 1) < TOLERANCE && Math.abs(radius / dueRadius - 1) < TOLERANCE;
}
