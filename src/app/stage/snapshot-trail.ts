import { clamp } from "../../math/scalar.ts";
import { interpolate, TICKS_PER_SECOND, type Snapshot } from "../../world/snapshot.ts";

/** The picture runs this many ticks behind the newest snapshot, so that there is one on each side of it. */
const DELAY = 2;
const KEPT = 12;

/** Share of its drift that the picture's clock makes up in a frame. */
const CORRECTION = 0.1;

/** The last few snapshots, and a clock that moves evenly through them however unevenly they arrive. */
export class SnapshotTrail {
  private snapshots: Snapshot[] = [];
  private tick = 0;

  add(snapshot: Snapshot): void {
    const isOnward = snapshot.tick > (this.snapshots.at(-1)?.tick ?? Infinity);
    this.snapshots = isOnward ? [...this.snapshots.slice(1 - KEPT), snapshot] : [snapshot];
  }

  /** What to draw, `seconds` after the last frame, with the simulation running at `rate`. */
  advance(seconds: number, rate: number): Snapshot | undefined {
    const newest = this.snapshots.at(-1);
    if (!newest) return undefined;
    const delay = DELAY * rate;
    const expected = this.tick + seconds * rate * TICKS_PER_SECOND;
    const corrected = expected + CORRECTION * (newest.tick - delay - expected);
    this.tick = clamp(corrected, newest.tick - 3 * delay, newest.tick);
    const next = this.snapshots.findIndex((snapshot) => snapshot.tick >= this.tick);
    const to = this.snapshots[next];
    if (next === 0) return to;
    const from = this.snapshots[next - 1];
    return interpolate(from, to, (this.tick - from.tick) / (to.tick - from.tick));
  }
}
