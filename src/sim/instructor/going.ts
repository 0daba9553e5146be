/** How the instructor copes with rough going: it feels for drag and wheelspin, and backs off when it is stuck. */
import { hypot } from "../../math/portable.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { TICK } from "../../world/snapshot.ts";
import type { Observation } from "../observation.ts";
import type { Pace } from "./footwork.ts";

/** The drag that it allows for rises by this much each second for each m/s that it lags, within these limits, m/s². */
const DRAG_GAIN = 2;
const LEAST_DRAG = -2;
const MOST_DRAG = 7;

/** While it gains speed faster than this, m/s², it lags for no fault of the ground. The feel lags too, s. */
const GATHERING = 0.5;
const FEEL_TIME = 0.3;

/** Past this much wheelspin, m/s, it eases off at this rate, m/s³. */
const SPINNING = 2.5;
const EASING = 3;

/** It is stuck after this many seconds without gaining this many metres. */
const PATIENCE = 6;
const HEADWAY = 0.5;

/** It then backs off this far (m) at this speed (m/s), and comes again faster by this share, so many times. */
const RUN_UP = 9;
const BACKING_SPEED = 1.5;
const BOLDER = 0.4;
const MOST_TRIES = 3;

/** Between these slopes under its wheels, it slows from the route's speed to a walk, m/s. */
const GENTLE = 0.25;
const STEEP = 0.5;
const WALK = 2;

export class Going {
  private speed = 0;
  private acceleration = 0;
  /** The furthest that it has come in this try, and the seconds since. */
  private furthest = 0;
  private stalled = 0;
  /** Where it was last stuck, and how often it has been there. */
  private stuckAt = 0;
  private tries = 0;
  private isBacking = false;

  get hasGivenUp(): boolean {
    return this.tries > MOST_TRIES;
  }

  /** Changes the pace that the route asks for. `covered` is the distance along the route, with all its laps. */
  adjust(pace: Pace, seen: Observation, covered: number): void {
    if (pace.speed > 0) this.watchHeadway(pace, covered);
    if (this.hasGivenUp || this.isBacking) {
      pace.direction = this.hasGivenUp ? 1 : -1;
      pace.speed = this.hasGivenUp ? 0 : BACKING_SPEED;
      pace.acceleration = 0;
    } else if (this.tries > 0) pace.speed *= 1 + BOLDER * this.tries;
    else if (pace.speed > WALK) {
      pace.speed = lerp(pace.speed, WALK, clamp((slopeUnder(seen) - GENTLE) / (STEEP - GENTLE), 0, 1));
    }
    this.feelDrag(pace, seen);
  }

  private watchHeadway(pace: Pace, covered: number): void {
    const gained = (covered - this.furthest) * (this.isBacking ? -1 : 1);
    this.stalled += TICK;
    if (gained > HEADWAY) {
      this.furthest = covered;
      this.stalled = 0;
    }
    if (covered > this.stuckAt + RUN_UP) this.tries = 0;
    const hasRunUp = this.isBacking && covered <= Math.max(this.stuckAt - RUN_UP, 0);
    if (this.hasGivenUp || (this.stalled < PATIENCE && !hasRunUp)) return;
    this.isBacking = !this.isBacking;
    this.furthest = covered;
    this.stalled = 0;
    pace.drag = 0;
    if (!this.isBacking) return;
    if (this.tries === 0) this.stuckAt = covered;
    this.tries++;
  }

  private feelDrag(pace: Pace, { readings }: Observation): void {
    const speed = readings.speed * pace.direction;
    const lag = clamp(pace.speed - speed, -2, 2);
    this.acceleration +=
      (((readings.speed - this.speed) * pace.direction) / TICK - this.acceleration) * (TICK / FEEL_TIME);
    this.speed = readings.speed;
    if (pace.speed === 0) pace.drag = 0;
    else if (lag < 0) pace.drag = Math.max(Math.min(pace.drag, 0), pace.drag + DRAG_GAIN * lag * TICK);
    else if (readings.tyreSlide > SPINNING) pace.drag = Math.max(LEAST_DRAG, pace.drag - EASING * TICK);
    else if (this.acceleration < GATHERING) pace.drag = Math.min(MOST_DRAG, pace.drag + DRAG_GAIN * lag * TICK);
  }
}

/** Rise over run of the ground, from the front wheels and one at the back. */
function slopeUnder({ wheels }: Observation): number {
  const rise = (from: number, to: number): number => {
    const run = hypot(wheels[to].x - wheels[from].x, wheels[to].y - wheels[from].y);
    return (wheels[to].groundHeight - wheels[from].groundHeight) / run;
  };
  return hypot(rise(0, 1), rise(0, wheels.length - 2));
}
