/** A source's units, and what its cells measure on the ground. */
import { cos, exp, sin } from "../../math/portable.ts";
import { DEGREE, FOOT } from "../../math/scalar.ts";
import { InputError } from "../../world/parameters/input-error.ts";
import type { Grid } from "../../world/terrain/store/grid.ts";
import type { TerrainHeader } from "../../world/terrain/store/layout.ts";

export const SURVEY_FOOT = 1200 / 3937;
const WGS84 = { radius: 6_378_137, flattening: 1 / 298.257223563 };
export const METRES = { m: 1, ft: FOOT } as const;

/** What the source says of itself. Anything may be missing. */
export interface StatedUnits {
  /** Metres in a unit of x and y, or that they are longitude and latitude. */
  plan?: number | "deg";
  /** Metres in a unit of height. */
  height?: number;
  ellipsoid?: { radius: number; flattening: number };
  isMercator?: boolean;
  /** The coordinate system, as an EPSG code or in the source's words. */
  system?: string;
}

export interface UnitOptions {
  units?: "m" | "ft" | "deg";
  heightUnits?: "m" | "ft";
  warn(message: string): void;
}

type Scale = Pick<TerrainHeader, "source" | "cellEast" | "cellNorth">;

export function unitName(plan: number | "deg"): Scale["source"]["unit"] | undefined {
  if (plan === "deg") return plan;
  if (plan === 1) return "m";
  return Math.abs(plan - FOOT) < 1e-4 ? "ft" : undefined;
}

/** Whether a system's name is one of those of the Mercator map that is true at the equator. */
export function namesMercator(text: string): boolean {
  return /(Pseudo|Web|Global|World).Mercator/i.test(text);
}

/** In the older form of a .prj, whose feet are US survey feet. */
const OLD_UNITS: Partial<Record<string, number>> = { METERS: 1, FEET: SURVEY_FOOT };

/** Reads a .prj file: well-known text, or the older "Units METERS" form. */
export function unitsOfProjection(text: string): StatedUnits {
  const [flat, vertical = ""] = text.split(/VERT_?CS|VERTCRS/i);
  const lastUnit = (part: string): number | undefined => {
    const factors = [...part.matchAll(/(?<![A-Z])(?:LENGTH)?UNIT\s*\[\s*"[^"]*"\s*,\s*([\d.e+-]+)/gi)];
    return Number(factors.at(-1)?.[1]) || undefined;
  };
  const [, radius, inverse] = /(?:SPHEROID|ELLIPSOID)\s*\[\s*"[^"]*"\s*,\s*([\d.]+)\s*,\s*([\d.]+)/i.exec(flat) ?? [];
  const oldUnit = (key: string): number | undefined =>
    OLD_UNITS[new RegExp(`^${key}\\s+(\\w+)`, "im").exec(flat)?.[1].toUpperCase() ?? ""];
  let plan: StatedUnits["plan"];
  if (/PROJCS|PROJCRS|LOCAL_CS/i.test(flat)) plan = lastUnit(flat);
  else if (/GEOGCS|GEOGCRS|^Projection\s+GEOGRAPHIC/im.test(flat)) plan = "deg";
  else plan = oldUnit("Units");
  return {
    plan,
    height: lastUnit(vertical) ?? oldUnit("Zunits"),
    ellipsoid: Number(radius) > 0 ? { radius: +radius, flattening: +inverse > 1 ? 1 / +inverse : 0 } : undefined,
    isMercator: namesMercator(flat),
    system: text.trim().slice(0, 10_000),
  };
}

/**
 * Metres in a radian of longitude and of latitude. With e² = f·(2 − f) and w² = 1 − e²·sin²φ, they are a·cos φ / w
 * and a·(1 − e²) / w³.
 */
function metresPerRadian(sine: number, cosine: number, { radius, flattening } = WGS84): [number, number] {
  const eccentricitySquared = flattening * (2 - flattening);
  const w = Math.sqrt(1 - eccentricitySquared * sine * sine);
  return [(radius * cosine) / w, (radius * (1 - eccentricitySquared)) / (w * w * w)];
}

/** Metres on the ground in a unit of x and of y, at the grid's middle. */
function groundScale(name: string, grid: Grid, plan: number | "deg", stated: StatedUnits): number[] {
  const north = grid.south + (grid.rows - 1) * grid.stepY;
  const middle = (grid.south + north) / 2;
  if (plan === "deg") {
    const east = grid.west + (grid.columns - 1) * grid.stepX;
    if (
      Math.max(-grid.south, north) > 90 + grid.stepY / 2 ||
      Math.abs(middle) >= 90 ||
      Math.max(-grid.west, east) > 361
    ) {
      throw new InputError(`${name}: (${east}, ${north}) is no longitude and latitude, so the units are not degrees.`);
    }
    const perRadian = metresPerRadian(sin(middle * DEGREE), cos(middle * DEGREE), stated.ellipsoid);
    return perRadian.map((metres) => metres * DEGREE);
  }
  if (!stated.isMercator) return [plan, plan];
  // On that map sin φ = tanh(y/a) and cos φ = 1/cosh(y/a). A radian is a along x, and a/cos φ along y.
  const growth = exp(middle / WGS84.radius);
  const cosine = 2 / (growth + 1 / growth);
  const [perLongitude, perLatitude] = metresPerRadian((cosine * (growth - 1 / growth)) / 2, cosine);
  return [perLongitude / WGS84.radius, (perLatitude * cosine) / WGS84.radius];
}

/** What the source states comes before the options. */
export function scaleOf(name: string, grid: Grid, stated: StatedUnits, options: UnitOptions): Scale {
  const { units, heightUnits, warn } = options;
  const plan = stated.plan ?? (units === "deg" ? units : units && METRES[units]);
  if (plan === undefined) {
    throw new InputError(`${name}: the file doesn't state its units. Add --units m, --units ft or --units deg.`);
  }
  const unit = unitName(plan);
  if (!unit) throw new InputError(`${name}: its unit of ${plan} m is not supported. Convert it to metres or feet.`);
  if (units && units !== unit) warn(`${name}: the file states that it is in ${unit}, so --units ${units} is ignored.`);
  const heightUnit = stated.height ?? (heightUnits ? METRES[heightUnits] : plan === "deg" ? 1 : plan);
  if (heightUnits && unitName(heightUnit) !== heightUnits) {
    warn(`${name}: the file states the unit of its heights, so --height-units ${heightUnits} is ignored.`);
  }
  if (unit === "ft" && !stated.height && !heightUnits) {
    warn(`${name}: heights are taken to be in feet, like x and y. If they are in metres, add --height-units m.`);
  }
  const [perX, perY] = groundScale(name, grid, plan, stated);
  return {
    source: { unit, heightUnit, system: stated.system ?? "" },
    cellEast: grid.stepX * perX,
    cellNorth: grid.stepY * perY,
  };
}
