/** Progress on standard error. Short work shows none. */
import { setImmediate } from "node:timers/promises";
import { printError } from "./terminal.ts";

const INTERVAL_MS = 2000;

/** Awaiting the answer gives the event loop a turn, which lets Ctrl+C through. */
export function shareDone(label: string): (share: number) => Promise<void> {
  let shownAt = performance.now();
  return async (share) => {
    await setImmediate();
    if (performance.now() - shownAt < INTERVAL_MS) return;
    shownAt = performance.now();
    printError(`${label}: ${Math.floor(100 * share)}%`);
  };
}
