/** A path for the profilometer is a table with x and y, such as telemetry. */
import { InputError } from "../../world/parameters/input-error.ts";
import type { TravelledPath } from "../../world/profile/profile.ts";
import { readLengthTable, type Wanted } from "./length-table.ts";

/** Projected map coordinates stay within this, m. */
const FARTHEST = 1e8;

const PATH: Wanted = {
  pick(names) {
    const east = ["x", "east", "easting"].find((name) => names.includes(name));
    const north = ["y", "north", "northing"].find((name) => names.includes(name));
    return east && north ? [east, north, ...(names.includes("yaw") ? ["yaw"] : [])] : [];
  },
  plain: ["x", "y"],
  isUnitless: (name) => name === "yaw",
  example: "x,y",
};

/** A path in a terrain's source coordinates. They may be feet or degrees, so they are read as they stand. */
const SOURCE_PATH: Wanted = {
  ...PATH,
  pick(names) {
    const east = ["longitude", "lon", "lng", "long"].find((name) => names.includes(name));
    const north = ["latitude", "lat"].find((name) => names.includes(name));
    const planar = PATH.pick(names);
    return planar.length === 0 && east && north ? [east, north] : planar;
  },
  isUnitless: () => true,
};

export function readPathFile(
  text: string,
  file: string,
  isInSource = false,
): { path: TravelledPath; warnings: string[] } {
  const { columns, lines, warnings } = readLengthTable(text, file, isInSource ? SOURCE_PATH : PATH);
  for (const [name, values] of [...columns].slice(0, 2)) {
    const row = values.findIndex((value) => !(Math.abs(value) <= FARTHEST));
    if (row < 0) continue;
    const cause = Number.isNaN(values[row]) ? "this is empty. Every row needs it." : `${values[row]} is too far away.`;
    throw new InputError(`${file}:${lines[row]}: ${name}: ${cause}`);
  }
  if (lines.length < 2) throw new InputError(`${file}: a path needs at least two points.`);
  const [x, y, yaw] = columns.values();
  return { path: { x, y, yaw }, warnings };
}
