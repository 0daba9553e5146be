import fc from "fast-check";
import { expect, it } from "vitest";
import { Ruts } from "../../../src/world/terrain/soil/ruts.ts";

const near = fc.integer({ min: -40, max: 40 });
const place = fc.oneof(near, fc.integer({ min: -1e7, max: 1e7 }));
const writes = fc.array(fc.tuple(place, place, fc.integer({ min: 0, max: 0xffff })), { maxLength: 200 });

it("holds what a plain map would, and hands a watcher all that it needs to follow", () => {
  const follows = (batches) => {
    const [ruts, copy, plain] = [new Ruts(0.01), new Ruts(0.01), new Map()];
    const watch = ruts.watch();
    for (const batch of batches) {
      for (const [column, row, steps] of batch) {
        ruts.setDepth(column, row, steps);
        plain.set(`${column} ${row}`, [column, row, steps]);
      }
      copy.write(watch.take());
    }
    for (const [column, row, steps] of plain.values()) {
      expect([ruts.depthOf(column, row), copy.depthOf(column, row)]).toEqual([steps, steps]);
    }
    expect(copy.digest).toBe(ruts.digest);
    expect(watch.take().places).toHaveLength(0);
  };
  fc.assert(fc.property(fc.array(writes, { maxLength: 4 }), follows), { seed: 1, numRuns: 40 });
});

it("has blocks only where something has pressed", () => {
  const ruts = new Ruts(0.01);
  ruts.depthOf(500, 500);
  ruts.setDepth(900, 900, 0);
  expect(ruts.blocks).toBe(0);
  for (let column = 0; column < 160; column++) ruts.setDepth(column, -3, 7);
  expect(ruts.blocks).toBe(10);
});

it("tells a watch of a change in the block that was being written when it began", () => {
  const ruts = new Ruts(0.01);
  ruts.setDepth(1, 1, 5);
  const watch = ruts.watch();
  watch.take();
  ruts.setDepth(1, 1, 6);
  expect(watch.take().depths[17]).toBe(6);
});
