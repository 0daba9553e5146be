/** The page's end of the worker. */
import type { Recording } from "../../sim/recording/recording.ts";
import type { Frame, Order, Report } from "./messages.ts";

export class Simulation {
  private readonly worker = new Worker(new URL("./simulation.worker.ts", import.meta.url), { type: "module" });
  private readonly waiting: ((recording?: Recording) => void)[] = [];
  private isOver = false;
  private spare?: Recording;

  constructor(onFrame: (frame: Frame) => void, onFailure: (detail: string) => void) {
    const fail = (detail: string): void => {
      onFailure(detail);
      this.close();
    };
    this.worker.addEventListener("error", (event) => fail(event.message ?? ""));
    this.worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
      if (data.type === "frame") onFrame(data.frame);
      else if (data.type === "answer") this.waiting.shift()?.(data.recording);
      else if (data.type === "spare") this.spare = data.recording;
      else fail(data.message);
    });
  }

  /** Resolves once the order is carried out and its frame has come. A worker that has gone answers with its last spare. */
  order(order: Order): Promise<Recording | undefined> {
    if (this.isOver) return Promise.resolve(this.spare);
    this.worker.postMessage(order);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  close(): void {
    this.isOver = true;
    this.worker.terminate();
    for (const resolve of this.waiting.splice(0)) resolve(this.spare);
  }
}
