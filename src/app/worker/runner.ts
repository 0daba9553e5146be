/** Runs a drive or a playback by a clock that it is given. The worker is only its wiring, so it also runs in Node. */
import { clamp } from "../../math/scalar.ts";
import { Drive, type Host } from "../../sim/drive.ts";
import { createInstructor } from "../../sim/instructor/instructor.ts";
import { createPlayback } from "../../sim/recording/playback.ts";
import type { Recording } from "../../sim/recording/recording.ts";
import type { Setup } from "../../world/scene/setup.ts";
import { TICKS_PER_SECOND } from "../../world/snapshot.ts";
import { Seat, type SeatInput } from "../devices/seat.ts";
import type { Frame, Order, Report } from "./messages.ts";

/** After a longer stall, s, the rest is let go: the car must not run on while its driver could do nothing. */
const LONGEST_CATCH_UP = 0.25;

/** The most of a drive that is lost if the worker dies. */
const TICKS_BETWEEN_SPARES = 5 * TICKS_PER_SECOND;

interface Show {
  advance(ticks: number): void;
  frame(): Frame;
  dispose(): void;
  seek?(tick: number): void;
  take?(input: SeatInput): void;
  recording?(): Recording;
}

function driveShow(setup: Setup, instructor: boolean, host: Host): Show {
  const drive = new Drive(setup, host);
  const seat = new Seat(setup.vehicle);
  const driver = instructor ? createInstructor(setup, drive.layout) : seat.drive;
  const advance = (ticks: number): void => {
    for (let done = 0; done < ticks && !drive.ended; done++) {
      if (!drive.step(driver(drive.observation))) return;
    }
  };
  // The first picture then shows the driver's own controls.
  advance(1);
  return {
    advance,
    frame: () => ({ snapshot: drive.snapshot(), ended: drive.ended, baulked: seat.baulked, exact: true }),
    dispose: () => drive.dispose(),
    take: (input) => seat.take(input),
    recording: () => drive.recording(),
  };
}

function playbackShow(recording: Recording, host: Host): Show {
  const playback = createPlayback(recording, host);
  let tick = 0;
  const seek = (to: number): void => {
    tick = clamp(Math.round(to), 0, playback.ticks);
  };
  return {
    seek,
    advance: (ticks) => seek(tick + ticks),
    frame() {
      // A copy, because its buffers are handed over and the playback may keep its own.
      const snapshot = structuredClone(playback.snapshotAt(tick));
      return { snapshot, ended: tick === playback.ticks, baulked: false, exact: playback.exact };
    },
    dispose: () => playback.dispose(),
  };
}

export class Runner {
  private readonly host: Host;
  private readonly report: (report: Report) => void;
  private show?: Show;
  private rate = 0;
  private lastTime?: number;
  /** The part of a tick that is due and not yet done. */
  private owed = 0;
  private spareDue = 0;

  constructor(host: Host, report: (report: Report) => void) {
    this.host = host;
    this.report = report;
  }

  obey(order: Order): void {
    let recording: Recording | undefined;
    switch (order.type) {
      case "drive":
        this.open(driveShow(order.setup, order.instructor, this.host));
        break;
      case "playback":
        this.open(playbackShow(order.recording, this.host));
        break;
      case "run":
        this.rate = order.rate;
        this.lastTime = undefined;
        break;
      case "step":
        this.advance(order.ticks);
        break;
      case "seek":
        this.show?.seek?.(order.tick);
        this.advance(0);
        break;
      case "input":
        this.show?.take?.(order.input);
        break;
      case "record":
        recording = this.show?.recording?.();
    }
    this.report({ type: "answer", recording });
  }

  /** Does the ticks that are due at a time, s. */
  keepUp(time: number): void {
    const elapsed = Math.min(time - (this.lastTime ?? time), LONGEST_CATCH_UP);
    this.lastTime = time;
    this.owed += elapsed * this.rate * TICKS_PER_SECOND;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    if (ticks > 0) this.advance(ticks);
  }

  private open(show: Show): void {
    this.show?.dispose();
    this.show = show;
    this.spareDue = 0;
    this.rate = 0;
    this.advance(0);
  }

  private advance(ticks: number): void {
    if (!this.show) return;
    this.show.advance(ticks);
    const frame = this.show.frame();
    if (frame.ended) this.rate = 0;
    const { tick } = frame.snapshot;
    this.report({ type: "frame", frame });
    if (!this.show.recording || tick < this.spareDue) return;
    this.spareDue = tick + TICKS_BETWEEN_SPARES;
    this.report({ type: "spare", recording: this.show.recording() });
  }
}
