/**
 * A track is one quantity over time, kept as its changes: pairs of whole numbers, the ticks since the last change and
 * the change in steps. It starts from zero. A still quantity costs nothing, and small numbers compress well.
 */
export interface Track {
  /** Steps in one unit. */
  steps: number;
  changes: number[];
}

export class TrackWriter {
  private readonly steps: number;
  private readonly changes: number[] = [];
  private tick = 0;
  private level = 0;

  constructor(steps: number) {
    this.steps = steps;
  }

  write(tick: number, value: number): void {
    const level = Math.round(value * this.steps);
    if (level === this.level) return;
    this.changes.push(tick - this.tick, level - this.level);
    this.tick = tick;
    this.level = level;
  }

  copy(): Track {
    return { steps: this.steps, changes: [...this.changes] };
  }
}

/** Reads a track at any tick, walking from the last one asked for. */
export class TrackReader {
  private readonly track: Track;
  private next = 0;
  private tick = 0;
  private level = 0;

  constructor(track: Track) {
    this.track = track;
  }

  at(tick: number): number {
    const { changes, steps } = this.track;
    while (this.next > 0 && this.tick > tick) {
      this.next -= 2;
      this.tick -= changes[this.next];
      this.level -= changes[this.next + 1];
    }
    while (this.next < changes.length && this.tick + changes[this.next] <= tick) {
      this.tick += changes[this.next];
      this.level += changes[this.next + 1];
      this.next += 2;
    }
    return this.level / steps;
  }
}
