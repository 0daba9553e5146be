import { TICKS_PER_SECOND } from "../world/snapshot.ts";
import { restingControls, type TimedControls } from "../world/vehicle/controls.ts";
import type { Driver } from "./observation.ts";

/** Absorbs the rounding in a time such as 0.07 s, which is a little over 7 ticks. */
const TICK_TOLERANCE = 1e-6;

/** Plays rows in rising time. Each holds from the first tick that starts at or after it. */
export function scriptedDriver(rows: readonly TimedControls[]): Driver {
  let controls = restingControls();
  let next = 0;
  return ({ tick }) => {
    while (next < rows.length && rows[next].t * TICKS_PER_SECOND <= tick + TICK_TOLERANCE) {
      controls = rows[next++].controls;
    }
    return controls;
  };
}
