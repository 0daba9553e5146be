/** What a car sounds like at one moment, as plain numbers. Levels are amplitudes, where 1 is full scale. */
import { seededRandom } from "../../math/random.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { TICKS_PER_SECOND, type Snapshot } from "../../world/snapshot.ts";
import type { SurfaceName } from "../../world/terrain/surfaces.ts";
import type { Engine } from "../../world/vehicle/driveline.ts";

export interface Voices {
  /** Four-stroke cycles a second. Every cylinder fires once in each. */
  cycleFrequency: number;
  engine: number;
  /** The engine's overtones fade above this, Hz. */
  brightness: number;
  /** Noise of combustion and intake, which comes in step with the firing. */
  rasp: number;
  starter: number;
  starterFrequency: number;
  roll: number;
  rollBrightness: number;
  /** Loose ground under the treads, and the middle of its band, Hz. */
  crunch: number;
  crunchFrequency: number;
  wind: number;
  squeal: number;
  squealFrequency: number;
  horn: number;
}

/** A four-stroke cycle takes two revolutions. */
const RPM_PER_CYCLE_HERTZ = 120;
const FIRING_HARMONICS = 32;
/** Strength of the harmonics between the firing ones. They come from cylinders being unequal. */
const UNEVENNESS = 0.3;
/** Under 1, it spreads out the light loads, among which the biting point lies. */
const LOAD_EMPHASIS = 0.7;
/** Teeth on the flywheel's ring, which the starter's pinion meshes with. */
const RING_GEAR_TEETH = 120;
/** Tyres begin to squeal at the first speed of sliding, and are at their loudest from the second, m/s. */
const SQUEAL_SLIDE = [1.5, 6];
/** Road and wind are at their loudest from this speed, m/s. */
const LOUDEST_SPEED = 40;
/** A change of speed under the first is not heard, and from the second a thud is at its loudest, m/s. */
const THUD_SPEED = [0.002, 3];

/** A crunch is at its loudest from this speed of rolling or sliding, m/s. */
const LOUDEST_CRUNCH = 10;

/** How each surface sounds: how well a tyre squeals on it, and its crunch's level and pitch. */
const GROUND_SOUNDS: Record<SurfaceName, [squeal: number, crunch: number, frequency: number]> = {
  asphalt: [1, 0, 1000],
  concrete: [1, 0, 1000],
  rock: [0.5, 0.1, 1500],
  cobbles: [0.5, 0.4, 220],
  "wet-asphalt": [0.2, 0.1, 4500],
  "wet-cobbles": [0.1, 0.4, 260],
  dirt: [0, 0.22, 900],
  gravel: [0, 0.3, 2000],
  grass: [0, 0.07, 2800],
  "wet-grass": [0, 0.07, 3400],
  "packed-snow": [0, 0.2, 700],
  ice: [0, 0.03, 4000],
  "wet-ice": [0, 0.05, 4500],
  sand: [0, 0.12, 3200],
  regolith: [0, 0.12, 2600],
  loam: [0, 0.22, 550],
  clay: [0, 0.25, 350],
  snow: [0, 0.3, 600],
};

function shareOf(value: number, [low, high]: number[]): number {
  return clamp((value - low) / (high - low), 0, 1);
}

/** Cosine and sine amplitudes for the harmonics of one cycle. Each multiple of the cylinder count is a firing one. */
export function engineSpectrum(cylinders: number): { cosines: number[]; sines: number[] } {
  const random = seededRandom(cylinders);
  const [cosines, sines] = [[0], [0]];
  for (let harmonic = 1; harmonic <= FIRING_HARMONICS * cylinders; harmonic++) {
    const firing = harmonic % cylinders === 0;
    const amplitude = (firing ? 1 : UNEVENNESS * random()) / Math.max(1, harmonic / cylinders) ** 0.8;
    // Scattered phases keep the pulses from piling up into a buzz.
    const phase = Math.PI * random();
    cosines.push(amplitude * Math.cos(phase));
    sines.push(amplitude * Math.sin(phase));
  }
  return { cosines, sines };
}

export function voicesOf({ readings, controls }: Snapshot, engine: Engine, surface: SurfaceName = "asphalt"): Voices {
  const [squeal, crunch, crunchFrequency] = GROUND_SOUNDS[surface];
  const rpm = Math.max(0, readings.engineRpm);
  const revs = shareOf(rpm, [0, engine.limitRpm]);
  const load = readings.engineRunning ? clamp(readings.engineLoad, 0, 1) ** LOAD_EMPHASIS : 0;
  // An engine that is turned without firing still chuffs against its compression.
  const turning = shareOf(rpm, [0, engine.stallRpm]) * (readings.engineRunning ? 1 : 0.6);
  const speed = shareOf(Math.abs(readings.speed), [0, LOUDEST_SPEED]);
  const sliding = shareOf(readings.tyreSlide, SQUEAL_SLIDE);
  const cranking = controls.starter && controls.ignition && !readings.engineRunning;
  return {
    cycleFrequency: rpm / RPM_PER_CYCLE_HERTZ,
    // At the biting point the revs hardly move, so the load has to be heard: as more level, overtones and rasp.
    engine: turning * (0.06 + 0.33 * load + 0.12 * revs),
    brightness: 110 + 950 * load + 1100 * revs,
    rasp: turning * (0.02 + 0.2 * load) * lerp(0.6, 1, revs),
    starter: cranking ? 0.07 : 0,
    starterFrequency: (RING_GEAR_TEETH * clamp(rpm, engine.stallRpm / 4, engine.stallRpm)) / 60,
    roll: 0.6 * speed ** 0.7,
    rollBrightness: lerp(180, 700, speed),
    crunch: crunch * shareOf(Math.abs(readings.speed) + readings.tyreSlide, [0, LOUDEST_CRUNCH]) ** 0.7,
    crunchFrequency,
    wind: 0.12 * speed ** 2,
    squeal: 0.1 * squeal * sliding,
    squealFrequency: lerp(950, 780, sliding),
    horn: 0.11 * controls.horn,
  };
}

/** Level of the thud between two snapshots. A jump through a recording makes none. */
export function thudLevel(before: Snapshot, after: Snapshot, mass: number): number {
  const ticks = after.tick - before.tick;
  if (ticks <= 0 || ticks > TICKS_PER_SECOND) return 0;
  const speedChange = (after.readings.impacts - before.readings.impacts) / mass;
  return 0.8 * shareOf(speedChange, THUD_SPEED) ** 0.35;
}

/** A struck thing that rings at some frequencies, each as [Hz, amplitude, seconds to fade by e]. */
export type Ringing = readonly (readonly [frequency: number, amplitude: number, decay: number])[];

// prettier-ignore
export const RELAY: Ringing = [[1150, 0.4, 0.006], [2300, 0.35, 0.003], [3700, 0.25, 0.002]];
// prettier-ignore
export const BODY_PANELS: Ringing = [[58, 0.36, 0.11], [97, 0.24, 0.08], [173, 0.16, 0.06], [311, 0.11, 0.04],
  [587, 0.08, 0.025], [1130, 0.05, 0.015]];

/** After this many of its longest decays, a ringing is 70 dB down. */
const DECAYS = 8;

export function ringingSamples(ringing: Ringing, sampleRate: number): Float32Array {
  const seconds = DECAYS * Math.max(...ringing.map(([, , decay]) => decay));
  return Float32Array.from({ length: Math.ceil(seconds * sampleRate) }, (_, sample) => {
    const t = sample / sampleRate;
    let sum = 0;
    for (const [frequency, amplitude, decay] of ringing) {
      sum += amplitude * Math.exp(-t / decay) * Math.sin(2 * Math.PI * frequency * t);
    }
    return sum;
  });
}
