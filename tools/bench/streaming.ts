/** A crossing of 16 × 16 km of 1 m cells at 100 m/s, from corner to corner of a terrain file on disk. */
import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createWorld, hostOn } from "../../src/sim/world.ts";
import { TICK } from "../../src/world/snapshot.ts";
import { emptyChunk } from "../../src/world/terrain/store/chunk-coding.ts";
import { CHUNK_CELLS, CHUNK_SIDE, chunksByQuarters } from "../../src/world/terrain/store/grid.ts";
import { TerrainWriter } from "../../src/world/terrain/store/writer.ts";
import { shareDone } from "../cli/share-done.ts";
import { loadHavok } from "../host/havok.ts";
import { loadAnySetup } from "../host/land.ts";
import { rounded, type Measurement } from "./measurement.ts";
import { heldMegabytes } from "./memory.ts";
import { inScratchFolder } from "./scratch-folder.ts";

/** m and m/s. */
const SIDE = 16_000;
const SPEED = 100;
const HEIGHT_STEP = 0.01;
/** Ticks fall due this many times faster than in real time, which leaves each chunk that much less time to come. */
const PACE = 8;
const MEMORY_SAMPLES = 16;

const MOST_MEGABYTES = 100;
/** Of the second half's peak over the first half's, MB. */
const MOST_GROWTH = 5;

/** The land is the sum of this along each axis: hills, with bumps of a few steps that don't pack away. */
function swell(metres: number): number {
  return 40 * Math.sin(metres / 310) + 2 * Math.sin(metres / 17) + 0.05 * Math.sin(metres * metres);
}

async function writeLand(path: string): Promise<void> {
  const grid = { columns: SIDE + 1, rows: SIDE + 1, west: 0, south: 0, stepX: 1, stepY: 1 };
  const source = { unit: "m", heightUnit: 1, system: "" } as const;
  const tables = { surfaces: ["dirt"], roughness: ["smooth"] };
  const header = { grid, source, cellEast: 1, cellNorth: 1, heightStep: HEIGHT_STEP, ...tables };
  const places = chunksByQuarters(grid);
  const writer = new TerrainWriter(header, places, (bytes) => appendFileSync(path, bytes));
  const swells = Float64Array.from({ length: SIDE + 1 }, (_, metres) => swell(metres));
  const chunk = emptyChunk();
  const progress = shareDone("Writing the land");
  for (const [done, place] of places.entries()) {
    for (let j = 0; j < CHUNK_SIDE; j++) {
      for (let i = 0; i < CHUNK_SIDE; i++) {
        chunk.heights[j * CHUNK_SIDE + i] =
          swells[place.column * CHUNK_CELLS + i] + swells[place.row * CHUNK_CELLS + j];
      }
    }
    writer.add(place, chunk);
    await progress(done / places.length);
  }
  writer.finish();
}

/** No car is that fast over hills, so a point is moved through the world's own streaming stage and ground. */
async function cross(path: string): Promise<{ waits: number; megabytes: number[] }> {
  const havok = await loadHavok();
  const before = heldMegabytes();
  const { setup, land } = await loadAnySetup({ scene: path, set: { "scene.start": { x: 0, y: 0 } } });
  const host = await hostOn(land, setup, havok);
  const { chunks, ground, collisions } = createWorld(setup, host);
  const velocity = SPEED * Math.SQRT1_2;
  const ticks = Math.floor(SIDE / velocity / TICK);
  const megabytes: number[] = [];
  let waits = 0;
  let due = performance.now();
  for (let tick = 0; tick < ticks; tick++) {
    const along = tick * TICK * velocity;
    due += (1000 * TICK) / PACE;
    // A tick that is overdue runs at once, and gives the disk no turn.
    if (due > performance.now()) await setTimeout(due - performance.now());
    for (; !chunks.follow(along, along, velocity, velocity); waits++) await host.chunks.arrival();
    const metres = Math.floor(along);
    if (!(Math.abs(ground.heightAt(metres, metres) - 2 * swell(metres)) < HEIGHT_STEP)) {
      throw new Error(`The ground at (${metres}, ${metres}) is not what was written.`);
    }
    if (tick < ((megabytes.length + 0.5) * ticks) / MEMORY_SAMPLES) continue;
    const paused = performance.now();
    megabytes.push(heldMegabytes() - before);
    due += performance.now() - paused;
  }
  collisions.dispose();
  return { waits, megabytes };
}

export function measureStreaming(): Promise<Measurement> {
  return inScratchFolder(async (folder) => {
    const path = join(folder, "land.terrain");
    await writeLand(path);
    const { waits, megabytes } = await cross(path);
    const half = megabytes.length / 2;
    const [early, late] = [megabytes.slice(0, half), megabytes.slice(half)].map((part) => rounded(Math.max(...part)));
    const fileMegabytes = rounded(statSync(path).size / 1e6);
    return {
      summary: `${waits} waits across a file of ${fileMegabytes} MB; terrain holds ${early} MB in the first half, and ${late} in the second.`,
      target: `no wait, and memory under ${MOST_MEGABYTES} MB that grows by less than ${MOST_GROWTH}`,
      met: waits === 0 && Math.max(early, late) < MOST_MEGABYTES && late - early < MOST_GROWTH,
      figures: { waits, fileMegabytes, earlyMegabytes: early, lateMegabytes: late, pace: PACE },
    };
  });
}
