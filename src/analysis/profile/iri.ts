/** The International Roughness Index: the suspension travel of a standard quarter car, for each distance driven. */
import { mean } from "../../math/fit.ts";
import { heightAlong, lengthOf, type Profile } from "../../world/profile/profile.ts";

/** For unit sprung mass: s⁻², s⁻², s⁻¹ and 1. */
const TYRE = 653;
const SPRING = 63.3;
const DAMPER = 6;
const UNSPRUNG = 0.15;
const SPEED = 80 / 3.6;
/** The length over which a tyre evens out the road, m. */
const FOOTPRINT = 0.25;
/** The car starts on the mean slope of its first half second, m. */
const RUN_IN = SPEED * 0.5;
const METRES_PER_KM = 1000;

/** A step short enough for TAYLOR_TERMS terms of e^(A·t), s. */
const SHORT_STEP = 0.002;
const TAYLOR_TERMS = 12;

type Matrix = number[][];

/** x′ = A·x, for the body's height and its rate, then the wheel's, all measured from the road. */
const DYNAMICS: Matrix = [
  [0, 1, 0, 0],
  [-SPRING, -DAMPER, SPRING, DAMPER],
  [0, 0, 0, 1],
  [SPRING / UNSPRUNG, DAMPER / UNSPRUNG, -(SPRING + TYRE) / UNSPRUNG, -DAMPER / UNSPRUNG],
];

function product(a: Matrix, b: Matrix): Matrix {
  return a.map((row) => row.map((_, j) => row.reduce((sum, value, k) => sum + value * b[k][j], 0)));
}

/** e^(A·t), as the square of e^(A·t/2) until the step is short. */
function transition(time: number): Matrix {
  if (time > SHORT_STEP) {
    const half = transition(time / 2);
    return product(half, half);
  }
  let sum = DYNAMICS.map((row) => row.map(() => 0));
  for (let term = TAYLOR_TERMS; term >= 1; term--) {
    sum = product(DYNAMICS, sum).map((row, i) => row.map((value, j) => Number(i === j) + (value * time) / term));
  }
  return sum;
}

/**
 * The suspension's travel for each distance at every step, m/km. The equations are linear, so they hold for slopes as
 * they do for heights. The road's slope is constant over a step, which makes the transition exact.
 */
function strokeRates(profile: Profile): Float64Array {
  const { heights, spacing } = profile;
  const base = Math.min(Math.max(1, Math.round(FOOTPRINT / spacing)), heights.length - 1);
  const step = transition(spacing / SPEED);
  const runIn = Math.min(RUN_IN, lengthOf(profile));
  const firstSlope = (heightAlong(profile, runIn) - heights[0]) / runIn;
  const state = [firstSlope, 0, firstSlope, 0];
  return Float64Array.from({ length: heights.length - base }, (_, i) => {
    // The slope of the moving average.
    const road = (heights[i + base] - heights[i]) / (base * spacing);
    const [body, bodyRate, wheel, wheelRate] = state;
    for (let k = 0; k < state.length; k++) {
      const row = step[k];
      state[k] = row[0] * (body - road) + row[1] * bodyRate + row[2] * (wheel - road) + row[3] * wheelRate;
    }
    state[0] += road;
    state[2] += road;
    return METRES_PER_KM * Math.abs(state[0] - state[2]);
  });
}

/** In m/km, for the whole profile and for each whole segment of it. The car drives on from one into the next. */
export function roughnessIndex(profile: Profile, segmentLength: number): { whole: number; segments: number[] } {
  const rates = strokeRates(profile);
  const stepsTo = (segment: number): number => Math.round((segment * segmentLength) / profile.spacing);
  const segments: number[] = [];
  for (let i = 0; segmentLength >= profile.spacing && stepsTo(i + 1) < profile.heights.length; i++) {
    segments.push(mean(rates.subarray(Math.min(stepsTo(i), rates.length - 1), stepsTo(i + 1))));
  }
  return { whole: mean(rates), segments };
}
