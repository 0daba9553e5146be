import { TICKS_PER_SECOND } from "../../world/snapshot.ts";
import type { Action } from "./bindings.ts";

interface Hold {
  /** Ticks for which it has acted. */
  ticks: number;
  /** The count at which the latest press begins, and that at which it is over. */
  from: number;
  until: number;
}

/**
 * The keys that are down, counted in ticks. After a slow frame a press and its release arrive together, so a press
 * acts for as long as the finger was really down, and for one tick at least.
 */
export class HeldActions {
  private readonly holds = new Map<Action, Hold>();

  press(action: Action): void {
    const hold = this.holds.get(action);
    if (!hold) this.holds.set(action, { ticks: 0, from: 0, until: Infinity });
    else if (hold.until < Infinity) Object.assign(hold, { from: hold.until, until: Infinity });
  }

  release(action: Action, seconds: number): void {
    const hold = this.holds.get(action);
    if (!hold) return;
    hold.until = hold.from + Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
    if (hold.ticks >= hold.until) this.holds.delete(action);
  }

  releaseAll(): void {
    this.holds.clear();
  }

  has(action: Action): boolean {
    return this.holds.has(action);
  }

  endTick(): void {
    for (const [action, hold] of this.holds) {
      hold.ticks++;
      if (hold.ticks >= hold.until) this.holds.delete(action);
    }
  }
}
