/** The worker's entry: Havok, a clock and the message port, wired to a runner. */
import HavokPhysics from "@babylonjs/havok";
import havokUrl from "@babylonjs/havok/lib/esm/HavokPhysics.wasm?url";
import type { Order, Report } from "./messages.ts";
import { Runner } from "./runner.ts";

/** Well under a tick, so that ticks come evenly. */
const CLOCK_MILLISECONDS = 4;

function report(message: Report): void {
  const snapshot = message.type === "frame" ? message.frame.snapshot : undefined;
  const lists = snapshot ? [snapshot.bodies, snapshot.wheels, snapshot.props] : [];
  self.postMessage(message, { transfer: lists.map((list) => list.buffer) });
}

function fail(error: unknown): void {
  clearInterval(clock);
  report({ type: "failure", message: error instanceof Error ? error.message : String(error) });
}

const ready = HavokPhysics({ locateFile: () => havokUrl }).then((havok) => new Runner({ havok }, report));

const clock = setInterval(() => {
  ready.then((runner) => runner.keepUp(performance.now() / 1000)).catch(fail);
}, CLOCK_MILLISECONDS);

self.addEventListener("message", ({ data }: MessageEvent<Order>) => {
  ready.then((runner) => runner.obey(data)).catch(fail);
});
