/** The offroader over a kilometre of each fresh soil, with ruts of 1 cm cells. */
import { clamp } from "../../src/math/scalar.ts";
import { Drive } from "../../src/sim/drive.ts";
import { meanSinkage } from "../../src/sim/vehicle/sensors.ts";
import { loadSetup } from "../../src/world/scene/setup.ts";
import { TICK } from "../../src/world/snapshot.ts";
import { restingControls } from "../../src/world/vehicle/controls.ts";
import { diskFiles } from "../host/files.ts";
import { loadHavok } from "../host/havok.ts";
import { median, rounded, type Measurement } from "./measurement.ts";
import { heldMegabytes } from "./memory.ts";

const SOILS = ["sand", "loam", "clay", "snow"];
/** m and m/s. */
const DISTANCE = 1000;
const SPEED = 8;
/** Across the cells, which touches the most blocks. */
const HEADING = 0.6;
/** A car that is stuck makes no new ruts, so a run fails if it takes this long, s. */
const LONGEST = (2 * DISTANCE) / SPEED;
const COMPARED_TICKS = 1000;

const LEAST_REAL_TIME_FACTOR = 5;
const MOST_GROWTH = 1.25;
const MOST_MEGABYTES_PER_KM = 30;

interface Crossing {
  realTimeFactor: number;
  /** The median tick after the whole distance, over that of a drive that has just begun. */
  tickGrowth: number;
  megabytesPerKm: number;
  /** The wheels' mean at the end, m. */
  sinkage: number;
}

async function startOn(surface: string): Promise<Drive> {
  const set = {
    "scene.terrain": { surface },
    "scene.features": [],
    "scene.props": [],
    "scene.start": { x: 0, y: 0, heading: HEADING, speed: SPEED },
  };
  const setup = loadSetup(diskFiles, { scene: "proving-ground", vehicle: "offroader", set });
  return new Drive(setup, { havok: await loadHavok() });
}

const controls = { ...restingControls(), gear: 1 };

/** Gives the seconds that it took. */
function tick(drive: Drive): number {
  controls.throttle = clamp(0.5 * (SPEED - drive.observation.readings.speed) + 0.3, 0, 1);
  const began = performance.now();
  drive.step(controls);
  return (performance.now() - began) / 1000;
}

/** The two take turns, so that whatever else the machine does falls on both alike. */
function tickRatio(old: Drive, fresh: Drive): number {
  const pairs = Array.from({ length: COMPARED_TICKS }, () => [tick(old), tick(fresh)]);
  return median(pairs.map(([late]) => late)) / median(pairs.map(([, early]) => early));
}

async function cross(surface: string): Promise<Crossing> {
  const [drive, fresh] = [await startOn(surface), await startOn(surface)];
  const before = heldMegabytes();
  let seconds = 0;
  while (Math.hypot(drive.observation.x, drive.observation.y) < DISTANCE) {
    if (drive.tick * TICK > LONGEST) throw new Error(`The offroader did not get across the ${surface}.`);
    seconds += tick(drive);
  }
  const crossing = {
    realTimeFactor: rounded((drive.tick * TICK) / seconds),
    megabytesPerKm: rounded(((heldMegabytes() - before) * 1000) / DISTANCE),
    tickGrowth: rounded(tickRatio(drive, fresh)),
    sinkage: rounded(meanSinkage(drive.world)),
  };
  drive.dispose();
  fresh.dispose();
  return crossing;
}

export async function measureSoil(): Promise<Measurement> {
  const soils: Record<string, Crossing> = {};
  for (const surface of SOILS) soils[surface] = await cross(surface);
  const all = (figure: keyof Crossing): number[] => Object.values(soils).map((crossing) => crossing[figure]);
  const realTimeFactor = Math.min(...all("realTimeFactor"));
  const tickGrowth = Math.max(...all("tickGrowth"));
  const megabytesPerKm = Math.max(...all("megabytesPerKm"));
  return {
    summary: `at worst ${realTimeFactor} times real time and ${megabytesPerKm} MB a km; late ticks take ${tickGrowth} times as long as early ones.`,
    target: `at least ${LEAST_REAL_TIME_FACTOR} times real time, under ${MOST_MEGABYTES_PER_KM} MB a km, and late ticks within ${MOST_GROWTH} times early ones`,
    met:
      realTimeFactor >= LEAST_REAL_TIME_FACTOR && megabytesPerKm < MOST_MEGABYTES_PER_KM && tickGrowth <= MOST_GROWTH,
    figures: { realTimeFactor, tickGrowth, megabytesPerKm, soils },
  };
}
