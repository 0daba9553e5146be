import { expect, it } from "vitest";
import { SnapshotTrail } from "../../../src/app/stage/snapshot-trail.ts";
import type { Snapshot } from "../../../src/world/snapshot.ts";

/** A body that moves a metre a tick. */
function snapshotAt(tick: number) {
  const none = new Float64Array();
  const bodies = Float64Array.of(tick, 0, 0, 0, 0, 0, 1);
  return { tick, bodies, wheels: none, props: none, readings: {}, controls: {} } as Snapshot;
}

it("moves evenly at 60 frames a second, though a frame holds one tick or two", () => {
  const trail = new SnapshotTrail();
  const places = [];
  for (let frame = 0, tick = 0; frame < 120; frame++) {
    while (tick <= (frame * 100) / 60) trail.add(snapshotAt(tick++));
    places.push(trail.advance(1 / 60, 1).bodies[0]);
  }
  for (let frame = 60; frame < 120; frame++) expect(places[frame] - places[frame - 1]).toBeCloseTo(100 / 60, 1);
});

it("shows the newest snapshot while paused, also after a restart", () => {
  const trail = new SnapshotTrail();
  expect(trail.advance(0.1, 1)).toBeUndefined();
  for (const tick of [500, 501, 502]) trail.add(snapshotAt(tick));
  expect(trail.advance(0.1, 0).tick).toBe(502);
  trail.add(snapshotAt(1));
  expect(trail.advance(0.1, 1).tick).toBe(1);
});
