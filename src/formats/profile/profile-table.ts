/** Profiles as CSV, or as two plain columns. */
import { InputError } from "../../world/parameters/input-error.ts";
import type { Measurement, Track } from "../../world/profile/profile.ts";
import { SURFACE_NAMES } from "../../world/terrain/surfaces.ts";
import { evenProfile, type ProfileFile } from "./even-profile.ts";
import { readLengthTable, type Wanted } from "./length-table.ts";

const DISTANCE = /^(s|dist|distance|station|stationing|chainage|距离|里程)$/;
const SIDE = "(left|right|cent(re|er)|l|r|lwp|rwp)";
const HEIGHT_WORD = "(z|h|elev|elevation|height|altitude|profile|高程)";
const HEIGHT = new RegExp(`^((${SIDE}_?)?${HEIGHT_WORD}(_?(${SIDE}|\\d+))?|left|right|lwp|rwp)$`);

const PROFILE: Wanted = {
  pick(names) {
    const heights = names.filter((name) => HEIGHT.test(name));
    const distance = names.find((name) => DISTANCE.test(name));
    const plan = names.includes("x") ? ["x", "y"].filter((name) => names.includes(name)) : [];
    const places = distance ? [distance] : plan;
    return heights.length > 0 && places.length > 0 ? [...places, ...heights] : [];
  },
  plain: ["distance", "elevation"],
  example: "distance (m),elevation (mm)",
};

function distancesOnPlan(x: Float64Array, y: Float64Array): Float64Array {
  let distance = 0;
  return x.map((_, i) => (distance += i > 0 ? Math.hypot(x[i] - x[i - 1], y[i] - y[i - 1]) : 0));
}

export function readProfileTable(text: string, file: string): ProfileFile {
  const { columns, lines, warnings } = readLengthTable(text, file, PROFILE);
  const places = [...columns].filter(([name]) => !HEIGHT.test(name));
  for (const [name, values] of places) {
    const row = values.findIndex((value) => !Number.isFinite(value));
    if (row >= 0) throw new InputError(`${file}:${lines[row]}: ${name}: every row needs a number here.`);
  }
  const distances = places.length > 1 ? distancesOnPlan(places[0][1], places[1][1]) : places[0][1];
  const falls = distances.filter((distance, i) => distance < distances[i - 1]).length;
  const rises = distances.filter((distance, i) => distance > distances[i - 1]).length;
  const sense = falls > rises ? -1 : 1;
  const stray = distances.findIndex((distance, i) => sense * (distance - distances[i - 1]) < 0);
  if (stray >= 0) {
    const cause = `${distances[stray]} m comes after ${distances[stray - 1]} m`;
    throw new InputError(`${file}:${lines[stray]}: ${places[0][0]}: ${cause}. Put the rows in the order of distance.`);
  }
  if (sense < 0) warnings.push(`${file}: the distances fall, so the rows are read from last to first.`);
  const rising = (values: Float64Array): Float64Array => (sense < 0 ? values.toReversed() : values);
  const tracks = [...columns]
    .filter(([name]) => HEIGHT.test(name))
    .map(([name, heights]) => evenProfile(name, rising(distances), rising(heights), file));
  return {
    profiles: tracks.flatMap(({ profiles }) => profiles),
    warnings: [...warnings, ...tracks.flatMap((track) => track.warnings)],
  };
}

/** To a tenth of a micrometre, without a tail of zeros. */
export function written(value: number): string {
  return String(Number(value.toFixed(7)));
}

/** The lines of a measurement as CSV. */
export function* profileTableLines({ spacing, x, y, tracks }: Measurement): Generator<string> {
  type Column = [heading: string, cell: (i: number) => string];
  const numbers = (heading: string, values: Float64Array): Column => [heading, (i) => written(values[i])];
  const suffix = ({ side }: Track): string => (side === "centre" ? "" : `_${side}`);
  const columns: Column[] = [
    ["s", (i) => written(i * spacing)],
    numbers("x", x),
    numbers("y", y),
    ...tracks.map((track) => numbers(`z${suffix(track)}`, track.height)),
    ...tracks.flatMap((track): Column[] => {
      const side = suffix(track);
      return [
        ...(side ? [numbers(`x${side}`, track.x), numbers(`y${side}`, track.y)] : []),
        numbers(`normal_x${side}`, track.normalX),
        numbers(`normal_y${side}`, track.normalY),
        numbers(`normal_z${side}`, track.normalZ),
        [`surface${side}`, (i) => SURFACE_NAMES[track.surface[i]]],
      ];
    }),
  ];
  yield columns.map(([heading]) => heading).join(",");
  for (let i = 0; i < x.length; i++) yield columns.map(([, cell]) => cell(i)).join(",");
}
