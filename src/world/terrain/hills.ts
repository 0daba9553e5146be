/** Seeded hills that go on without end and never repeat: octaves of gradient noise. */
import * as z from "zod";
import { cos, sin } from "../../math/portable.ts";
import { mix } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import { quantity } from "../parameters/fields.ts";

export const hillsSchema = z
  .strictObject({
    height: quantity("m", 0, 2000, "From a usual valley to a usual top").default(6),
    wavelength: quantity("m", 10, 20_000, "From one top to the next").default(250),
    octaves: z.int().min(1).max(8).default(4).describe("Sizes of hill, each half the one before"),
    seed: z.int().default(1).describe("Another seed gives other hills"),
  })
  .describe("Hills that are added to the plane");

export type Hills = z.infer<typeof hillsSchema>;

/** Height of each octave over the one before. Under ½, smaller hills are also less steep. */
const GAIN = 0.4;

/** Along a straight line the noise has a top every so many cells, and rises to it from a valley by this much. */
const CELLS_PER_WAVE = 1.45;
const USUAL_RISE = 0.37;

const DIRECTIONS = 32;
const EAST = Float64Array.from({ length: DIRECTIONS }, (_, i) => cos((2 * Math.PI * i) / DIRECTIONS));
const NORTH = Float64Array.from({ length: DIRECTIONS }, (_, i) => sin((2 * Math.PI * i) / DIRECTIONS));

/** Height at (u, v) of the plane that a corner of the lattice tilts in its own random direction. */
function tilt(seed: number, column: number, row: number, u: number, v: number): number {
  const direction = mix(Math.imul(column, 0x27d4eb2d) + Math.imul(row, 0x165667b1) + seed) % DIRECTIONS;
  return EAST[direction] * u + NORTH[direction] * v;
}

/** 6t⁵ − 15t⁴ + 10t³, which leaves no crease at a cell's edge. */
function ease(t: number): number {
  return t * t * t * (10 + t * (6 * t - 15));
}

/** Gradient noise on a lattice of unit cells. */
function gradientNoise(seed: number, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = x - column;
  const v = y - row;
  const south = lerp(tilt(seed, column, row, u, v), tilt(seed, column + 1, row, u - 1, v), ease(u));
  const north = lerp(tilt(seed, column, row + 1, u, v - 1), tilt(seed, column + 1, row + 1, u - 1, v - 1), ease(u));
  return lerp(south, north, ease(v));
}

export function hillHeight(hills: Hills, x: number, y: number): number {
  let east = (CELLS_PER_WAVE * x) / hills.wavelength;
  let north = (CELLS_PER_WAVE * y) / hills.wavelength;
  let amplitude = hills.height / USUAL_RISE;
  let height = 0;
  for (let octave = 0; octave < hills.octaves; octave++) {
    // Each octave is turned by the angle of a 3-4-5 triangle, so that no lattice shows.
    const turnedEast = 0.8 * east - 0.6 * north;
    const turnedNorth = 0.6 * east + 0.8 * north;
    height += amplitude * gradientNoise(mix(hills.seed + mix(octave)), turnedEast, turnedNorth);
    east = 2 * turnedEast;
    north = 2 * turnedNorth;
    amplitude *= GAIN;
  }
  return height;
}
