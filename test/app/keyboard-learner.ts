import type { Action } from "../../src/app/devices/bindings.ts";
import type { SteppedState } from "../../src/app/drive/manual-clock.ts";
import { clamp, valueAt, wrapAngle } from "../../src/math/scalar.ts";
import { planRoute } from "../../src/sim/instructor/plan.ts";
import { lineOf } from "../../src/sim/instructor/route.ts";
import { layOut } from "../../src/world/scene/layout.ts";
import type { Setup } from "../../src/world/scene/setup.ts";
import { dimensionsOf } from "../../src/world/vehicle/dimensions.ts";

/** No key goes down or up more often than this, which a finger can do. */
export const TICKS_PER_LOOK = 10;

type Sight = Omit<SteppedState, "tick" | "ended"> & { indicator: number };

/**
 * A learner who knows the instructor's line but has only the keys of a manual car. After each look at the car, it
 * yields the keys to hold until the next.
 */
export function* keyboardLearner(setup: Setup, look: () => Sight): Generator<Action[]> {
  const { wheelbase } = dimensionsOf(setup.vehicle);
  const { legs } = planRoute(layOut(setup).course, dimensionsOf(setup.vehicle));

  function* hold(keys: Action[], looks: number) {
    for (let i = 0; i < looks; i++) yield keys;
  }

  yield ["belt"];
  for (const leg of legs) {
    const { direction, fromHandbrake } = leg;
    const line = lineOf(leg);
    if (fromHandbrake && leg !== legs[0]) yield ["clutch", "brake", "handbrake"];
    yield* hold(["clutch", "brake"], 3);
    yield ["clutch", "brake", direction > 0 ? "gear1" : "reverse"];
    if (fromHandbrake) {
      yield* hold(["bite"], 15);
      yield ["bite", "handbrake"];
    }

    let keys: Action[] = [];
    for (let progress = 0; ;) {
      const car = look();
      const speed = Math.abs(car.speed);
      const heading = valueAt(line.heading, progress);
      const [east, north] = [car.x - valueAt(line.x, progress), car.y - valueAt(line.y, progress)];
      progress = clamp(progress + east * Math.cos(heading) + north * Math.sin(heading), 0, line.length);
      if (line.length - progress < 0.3 * speed) break;

      // The bend just ahead, less what brings the car back to the line.
      const offset = north * Math.cos(heading) - east * Math.sin(heading);
      const skew = wrapAngle(car.heading + (direction < 0 ? Math.PI : 0) - valueAt(line.heading, progress));
      const ahead = progress + 0.35 * speed;
      const bend = valueAt(line.heading, ahead + 0.5) - valueAt(line.heading, ahead - 0.5);
      const reach = Math.max(1.8, 1.5 * speed);
      const curvature = direction * (bend - offset / reach ** 2 - (2 * skew) / reach);
      const turn = Math.atan(wheelbase * curvature) / setup.vehicle.steering.lock - car.steering;

      const signal = Math.round(valueAt(line.indicator, progress));
      const stalk = (signal || car.indicator) > 0 ? "indicateLeft" : "indicateRight";
      keys = signal === car.indicator || keys.includes(stalk) ? [] : [stalk];
      if (Math.abs(turn) > 0.04) keys.push(turn > 0 ? "steerLeft" : "steerRight");

      // It rolls at idle where the instructor is brisk, and creeps elsewhere.
      const isBrisk = [0, 4].every((further) => valueAt(line.squaredSpeed, progress + further) > 4);
      if (!isBrisk) keys.push("bite");
      if (speed > (isBrisk ? 3 : 1)) keys.push("brake");
      yield keys;
    }
    while (Math.abs(look().speed) > 0.01) yield ["clutch", "brake"];
  }
}
