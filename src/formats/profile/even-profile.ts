/** From the samples that a file holds to a profile that can be analysed. */
import { InputError } from "../../world/parameters/input-error.ts";
import { atEvenSteps, MAX_SAMPLES, type Profile } from "../../world/profile/profile.ts";

export interface ProfileFile {
  /** One for each track. */
  profiles: Profile[];
  warnings: string[];
}

export const LEAST_SAMPLES = 4;
/** In metres. */
const SPACING = { least: 1e-5, most: 1e4 };
const HIGHEST = 1e7;
/** Distances within this share of a step of an even grid were only rounded when they were written. */
const ROUNDING = 0.05;
/** A step this many times the usual one is a gap. */
const GAP = 10;

export function checkedProfile(profile: Profile, file: string): Profile {
  const { heights, spacing, name } = profile;
  if (heights.length < LEAST_SAMPLES) {
    throw new InputError(
      `${file}: a profile needs at least ${LEAST_SAMPLES} samples, but "${name}" has ${heights.length}.`,
    );
  }
  if (!(spacing >= SPACING.least && spacing <= SPACING.most)) {
    throw new InputError(`${file}: the samples are ${spacing} m apart. They must be from 0.01 mm to 10 km apart.`);
  }
  const wild = heights.findIndex((height) => !(Math.abs(height) <= HIGHEST));
  if (wild >= 0)
    throw new InputError(`${file}: sample ${wild + 1} of "${name}" is ${heights[wild]}, which is no height.`);
  return profile;
}

/**
 * `distances` never fall. Samples without a height are bridged, those at one distance are averaged, and uneven ones are
 * read again at their median spacing.
 */
export function evenProfile(name: string, distances: Float64Array, heights: Float64Array, file: string): ProfileFile {
  const places: number[] = [];
  const values: number[] = [];
  let missing = 0;
  let repeats = 0;
  for (const [i, height] of heights.entries()) {
    if (Number.isNaN(height)) {
      missing++;
    } else if (distances[i] === places.at(-1)) {
      repeats++;
      values[values.length - 1] += (height - values[values.length - 1]) / (repeats + 1);
    } else {
      repeats = 0;
      places.push(distances[i]);
      values.push(height);
    }
  }
  const start = places[0];
  const length = places[places.length - 1] - start;
  const asGiven = { name, start, spacing: length / (places.length - 1), heights: Float64Array.from(values) };
  const { spacing } = checkedProfile(asGiven, file);
  const warnings =
    missing > 0 ? [`${file}: "${name}" has no height in ${missing} of its rows. They are passed over.`] : [];
  const isEven = places.every((place, i) => Math.abs(place - start - i * spacing) <= ROUNDING * spacing);
  if (isEven) return { profiles: [asGiven], warnings };

  const steps = Float64Array.from(places.slice(1), (place, i) => place - places[i]).sort();
  const median = steps[steps.length >> 1];
  const widest = steps[steps.length - 1];
  if (widest > GAP * median) {
    warnings.push(
      `${file}: "${name}" has gaps of up to ${Number(widest.toPrecision(3))} m. Straight lines bridge them.`,
    );
  }
  const count = Math.min(Math.max(Math.round(length / median) + 1, LEAST_SAMPLES), MAX_SAMPLES);
  const step = length / (count - 1);
  return { profiles: [{ name, start, spacing: step, heights: atEvenSteps(places, values, step, count) }], warnings };
}
