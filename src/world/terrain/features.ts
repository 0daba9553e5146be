/** Features are what is built on the land. Where they overlap the highest counts, and among equals the last. */
import * as z from "zod";
import { boundsOf, fromLocal, type Point } from "../../math/plane.ts";
import { cos, hypot, sin } from "../../math/portable.ts";
import { segmentAt } from "../../math/scalar.ts";
import { coordinate, curve, placement, quantity } from "../parameters/fields.ts";
import type { Relief } from "./relief.ts";
import { roughnessName } from "./roughness/kinds.ts";
import { MAX_RUT_DEPTH } from "./soil/ruts.ts";
import { SURFACE_NAMES } from "./surfaces.ts";

const surface = z.enum(SURFACE_NAMES).describe("What it is made of");

export const planPoints = z
  .array(z.tuple([coordinate, coordinate]))
  .max(10_000)
  .meta({ unit: "m", description: "Points [east, north]" });

const covering = {
  roughness: roughnessName.optional().describe("Its fine roughness. Left out, it is smooth"),
  soilDepth: quantity("m", 0, MAX_RUT_DEPTH, "Depth of a soft surface, in place of the scene's").optional(),
};

export const featureSchema = z.discriminatedUnion("type", [
  z
    .strictObject({
      type: z.literal("patch"),
      outline: planPoints.min(3),
      surface: surface.default("asphalt"),
      ...covering,
    })
    .describe("Paving or a bed of soil, level with the land"),
  z
    .strictObject({
      type: z.literal("track"),
      points: planPoints.min(2),
      width: quantity("m", 0.5, 1000, "Across it, centred on the points").default(4),
      surface: surface.default("dirt"),
      ...covering,
    })
    .describe("A way that is level with the land, with round ends and bends"),
  z
    .strictObject({
      type: z.literal("strip"),
      ...placement,
      width: quantity("m", 0.15, 1000, "Across its top"),
      profile: curve("m, m", "Height against distance along its centre line", z.number().min(0).max(1000)),
      shoulder: quantity("m", 0, 1000, "Width of the bank on each side; 0 is a sheer edge").default(0),
      surface: surface.default("concrete"),
    })
    .describe("A straight raised band: a kerb, a beam, a ramp or a hill"),
  z
    .strictObject({
      type: z.literal("disc"),
      x: placement.x,
      y: placement.y,
      radius: quantity("m", 0.1, 1000, "Radius"),
      height: quantity("m", 0, 10, "Height of its flat top"),
      surface: surface.default("concrete"),
    })
    .describe("A round platform with a sheer edge"),
]);

export type Feature = z.infer<typeof featureSchema>;
export type Strip = Extract<Feature, { type: "strip" }>;

/** A feature that changes what the land is made of, and not its height. */
export type Covering = Extract<Feature, { type: "patch" | "track" }>;
export type RaisedFeature = Exclude<Feature, Covering>;

export function isCovering(feature: Feature): feature is Covering {
  return feature.type === "patch" || feature.type === "track";
}

/** Whether a raised feature covers a point. If so, `relief` is set to its height above the land. */
export type Cover = (x: number, y: number, relief: Relief) => boolean;

/** The corners of an area that holds the feature. */
export function footprintOf(feature: Feature): Point[] {
  if (feature.type === "patch") return feature.outline;
  if (feature.type === "track") {
    const { west, south, east, north } = boundsOf(feature.points, feature.width / 2);
    return [
      [west, south],
      [east, south],
      [east, north],
      [west, north],
    ];
  }
  const isDisc = feature.type === "disc";
  const side = isDisc ? feature.radius : feature.width / 2 + feature.shoulder;
  const start = isDisc ? -side : feature.profile[0][0];
  const end = isDisc ? side : feature.profile[feature.profile.length - 1][0];
  const corners: Point[] = [
    [start, -side],
    [end, -side],
    [end, side],
    [start, side],
  ];
  return corners.map((corner) => fromLocal({ heading: 0, ...feature }, corner));
}

/** h = profile(along) · bank(left), where the bank is 1 on the top and falls straight to 0 across the shoulder. */
function stripCover(strip: Strip): Cover {
  const { profile, shoulder } = strip;
  const c = cos(strip.heading);
  const s = sin(strip.heading);
  return (x, y, relief) => {
    const along = (x - strip.x) * c + (y - strip.y) * s;
    const left = (y - strip.y) * c - (x - strip.x) * s;
    const beyondTop = Math.abs(left) - strip.width / 2;
    if (beyondTop > shoulder || along < profile[0][0] || along > profile[profile.length - 1][0]) return false;
    const segment = segmentAt(profile, along);
    const from = profile[segment];
    const to = profile[segment + 1];
    const grade = (to[1] - from[1]) / (to[0] - from[0]);
    const top = from[1] + grade * (along - from[0]);
    const bank = beyondTop > 0 ? 1 - beyondTop / shoulder : 1;
    const slopeAlong = grade * bank;
    const slopeLeft = beyondTop > 0 ? (-Math.sign(left) * top) / shoulder : 0;
    relief.set(top * bank, slopeAlong * c - slopeLeft * s, slopeAlong * s + slopeLeft * c);
    return true;
  };
}

export function coverOf(feature: RaisedFeature): Cover {
  if (feature.type === "strip") return stripCover(feature);
  return (x, y, relief) => {
    relief.set(feature.height, 0, 0);
    return hypot(x - feature.x, y - feature.y) <= feature.radius;
  };
}
