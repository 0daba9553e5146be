import { query } from "bitecs";
import { expect, it } from "vitest";
import { Drive } from "../../../src/sim/drive.ts";
import { chunksOf } from "../../support/land.ts";
import { restingControls } from "../../../src/world/vehicle/controls.ts";
import { host, onAsphalt, run } from "../../support/driving.ts";

const controls = { ...restingControls(), gear: 5, throttle: 0.6 };

it("keeps the nine chunks around the vehicle as entities, however far it goes", () => {
  const drive = onAsphalt({ start: { speed: 30, heading: 2 } });
  const { x, y } = run(drive, 60, controls);
  const { Chunk } = drive.world.components;
  const offsets = [...query(drive.world, [Chunk])].map((chunk) => {
    return `${Chunk.column[chunk] - Math.floor(x / 128)},${Chunk.row[chunk] - Math.floor(y / 128)}`;
  });
  expect(offsets.sort()).toEqual([-1, 0, 1].flatMap((column) => [-1, 0, 1].map((row) => `${column},${row}`)).sort());
});

it("waits for a late chunk, so that the result doesn't depend on when it came", () => {
  const prompt = onAsphalt({ start: { speed: 30 } });
  run(prompt, 15, controls);
  const land = chunksOf(prompt.setup.scene.terrain);
  let asked = 0;
  const chunks = {
    size: land.size,
    isPlane: true,
    chunk: (column, row) => (column < 2 || ++asked % 20 > 16 ? land.chunk(column, row) : undefined),
  };
  const late = new Drive(prompt.setup, { ...host, chunks });
  let waits = 0;
  while (late.tick < 1500) {
    const before = late.result().stateHash;
    if (late.step(controls)) continue;
    waits++;
    expect(late.result().stateHash).toBe(before);
  }
  expect(waits).toBeGreaterThan(5);
  expect(late.result().stateHash).toBe(prompt.result().stateHash);
});
