import { query } from "bitecs";
import { expect, it } from "vitest";
import { Drive } from "../../../src/sim/drive.ts";
import { hostOn } from "../../../src/sim/world.ts";
import { generatedLand } from "../../../src/world/terrain/generated-land.ts";
import { restingControls } from "../../../src/world/vehicle/controls.ts";
import { host, onAsphalt, run } from "../../support/driving.ts";
import { chunksOf } from "../../support/land.ts";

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

/** Drives for 30 s over a land whose chunks come `delay` ticks after they are sent for. A wait counts as a tick. */
async function driveWithDelay(speed, delay, isFaulty = () => false) {
  const { setup } = onAsphalt({ start: { speed } });
  const land = generatedLand(setup.scene);
  const due = [];
  let now;
  const load = async (level, column, row) => {
    if (now !== undefined) await new Promise((arrive) => due.push({ at: now + delay, arrive }));
    if (isFaulty(column)) throw new Error(`column ${column} is corrupt`);
    return land.load(level, column, row);
  };
  const slow = await hostOn({ ...land, load }, setup, host.havok);
  const drive = new Drive(setup, slow);
  const seen = { waits: 0, mostHeld: 0 };
  for (now = 0; drive.tick < 3000; now++) {
    if (!drive.step(controls)) seen.waits++;
    seen.mostHeld = Math.max(seen.mostHeld, slow.chunks.count);
    if (!(due[0]?.at <= now)) continue;
    while (due[0]?.at <= now) due.shift().arrive();
    await new Promise(setImmediate);
  }
  return { ...seen, hash: drive.result().stateHash };
}

it("sends for chunks three seconds ahead, and holds only those and its own", async () => {
  const [quick, slow] = [await driveWithDelay(40, 280), await driveWithDelay(40, 500)];
  expect(quick.waits).toBe(0);
  // It runs along a border, so there are four rows, and 3 s at up to 50 m/s add two columns of 128 m to four.
  expect(quick.mostHeld).toBeLessThanOrEqual(4 * 6);
  expect(slow.waits).toBeGreaterThan(0);
  expect(slow.hash).toBe(quick.hash);
});

it("fails on a corrupt chunk only when it needs that chunk", async () => {
  const { x } = run(onAsphalt({ start: { speed: 40 } }), 30, controls);
  const lastNeeded = Math.floor(x / 128) + 1;
  await expect(driveWithDelay(40, 0, (column) => column > lastNeeded)).resolves.toBeDefined();
  await expect(driveWithDelay(40, 0, (column) => column === lastNeeded)).rejects.toThrow(/is corrupt/);
});
