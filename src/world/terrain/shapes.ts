/** Analytical shapes that are moulded into the land. They have no steps, add to each other, and keep its surface. */
import * as z from "zod";
import { boundsOf, fromLocal, type Bounds, type Point } from "../../math/plane.ts";
import { cos, hypot, sin } from "../../math/portable.ts";
import { placement, quantity } from "../parameters/fields.ts";
import { Relief } from "./relief.ts";

const span = (description: string): z.ZodNumber => quantity("m", 0.1, 5000, description);
const height = (description: string): z.ZodNumber => quantity("m", -200, 200, description);

/** A band lies along its heading, and begins at its place. */
const band = {
  ...placement,
  length: span("Along its heading"),
  width: span("Across its heading, at full height").default(6),
  shoulder: span("Width of the bank on each side").default(1),
};

export const shapeSchema = z.discriminatedUnion("type", [
  z
    .strictObject({ type: z.literal("bump"), ...band, height: height("Of its crest; below 0 it is a ditch") })
    .describe("One wave of a cosine, across the way"),
  z
    .strictObject({
      type: z.literal("moguls"),
      ...band,
      height: height("Of each mound"),
      wavelength: span("From one mound to the next on the same side. The length is cut to whole mounds").default(5),
      staggered: z.boolean().default(true).describe("Whether left and right take turns, which twists the vehicle"),
    })
    .describe("A row of mounds"),
  z
    .strictObject({
      type: z.literal("ramp"),
      ...band,
      height: height("Reached at the end of its length"),
      top: quantity("m", 0, 5000, "Length of the level top").default(5),
      descent: span("Length of the way down. Left out, it is as long as the way up").optional(),
    })
    .describe("A straight climb, a level top and a straight descent"),
  z
    .strictObject({
      type: z.literal("slope"),
      ...band,
      grade: quantity("1", -1, 1, "Rise for each metre to the left"),
      transition: span("Length over which it tilts in, and out again").default(8),
    })
    .describe("A side slope, tilted about its centre line"),
  z
    .strictObject({
      type: z.literal("pothole"),
      x: placement.x,
      y: placement.y,
      radius: span("To its rim"),
      depth: height("At its middle; below 0 it is a mound"),
    })
    .describe("A round bowl, with the section of a cosine"),
]);

export type Shape = z.infer<typeof shapeSchema>;
type Band = Exclude<Shape, { type: "pothole" }>;

/** Adds a shape's height and slope at a point to a relief. */
export type Mould = (x: number, y: number, sum: Relief) => void;

/** Staggered moguls change over within this distance across the centre line, m. */
const STAGGER_WIDTH = 1;

const part = new Relief();
const factor = new Relief();

function lengthOf(shape: Band): number {
  if (shape.type === "ramp") return shape.length + shape.top + (shape.descent ?? shape.length);
  return shape.type === "moguls" ? Math.max(shape.length, 1.5 * shape.wavelength) : shape.length;
}

export function shapeBounds(shape: Shape, margin = 0): Bounds {
  if (shape.type === "pothole") return boundsOf([[shape.x, shape.y]], shape.radius + margin);
  const side = shape.width / 2 + shape.shoulder;
  const corners = [0, lengthOf(shape)].flatMap((along) => [-side, side].map((left): Point => [along, left]));
  return boundsOf(
    corners.map((corner) => fromLocal(shape, corner)),
    margin,
  );
}

/** h = H·(1 − cos(2π·s/λ))/2 over whole waves from s = 0, and nothing outside them. */
function waves(out: Relief, along: number, wavelength: number, count: number, crest: number): Relief {
  if (along < 0 || along > count * wavelength) return out.set(0, 0, 0);
  const rate = (2 * Math.PI) / wavelength;
  return out.set((crest * (1 - cos(rate * along))) / 2, (crest * rate * sin(rate * along)) / 2, 0);
}

function moguls(shape: Extract<Band, { type: "moguls" }>, along: number, left: number): Relief {
  const { wavelength, staggered } = shape;
  const lag = staggered ? wavelength / 2 : 0;
  const count = Math.floor((lengthOf(shape) - lag) / wavelength + 1e-9);
  // h = right + (left − right)·share, where the share of the left row goes from 0 to 1 across the centre line.
  const { height: rightHeight, slopeX: rightSlope } = waves(factor, along - lag, wavelength, count, shape.height);
  waves(part, along, wavelength, count, shape.height).add(factor.set(-rightHeight, -rightSlope, 0));
  part.multiply(factor.set(left + STAGGER_WIDTH / 2, 0, 1).ease(STAGGER_WIDTH));
  return part.add(factor.set(rightHeight, rightSlope, 0));
}

/** The band without its banks, with x along it and y to its left. */
function crown(shape: Band, along: number, left: number): Relief {
  const toEnd = lengthOf(shape) - along;
  switch (shape.type) {
    case "bump":
      return waves(part, along, shape.length, 1, shape.height);
    case "moguls":
      return moguls(shape, along, left);
    case "ramp": {
      const climb = shape.height / shape.length;
      const drop = shape.height / (shape.descent ?? shape.length);
      if (along < shape.length) return part.set(climb * along, climb, 0);
      return along > shape.length + shape.top ? part.set(drop * toEnd, -drop, 0) : part.set(shape.height, 0, 0);
    }
    case "slope":
      factor.set(Math.min(along, toEnd), along < toEnd ? 1 : -1, 0).ease(shape.transition);
      return part.set(shape.grade * left, 0, shape.grade).multiply(factor);
  }
}

function bandMould(shape: Band): Mould {
  const c = cos(shape.heading);
  const s = sin(shape.heading);
  const length = lengthOf(shape);
  return (x, y, sum) => {
    const along = (x - shape.x) * c + (y - shape.y) * s;
    const left = (y - shape.y) * c - (x - shape.x) * s;
    const toFoot = shape.width / 2 + shape.shoulder - Math.abs(left);
    if (along < 0 || along > length || toFoot < 0) return;
    crown(shape, along, left).multiply(factor.set(toFoot, 0, -Math.sign(left)).ease(shape.shoulder));
    sum.add(part.set(part.height, part.slopeX * c - part.slopeY * s, part.slopeX * s + part.slopeY * c));
  };
}

export function mouldOf(shape: Shape): Mould {
  if (shape.type !== "pothole") return bandMould(shape);
  return (x, y, sum) => {
    const distance = hypot(x - shape.x, y - shape.y);
    waves(part, distance + shape.radius, 2 * shape.radius, 1, -shape.depth);
    const outward = distance > 0 ? part.slopeX / distance : 0;
    sum.add(part.set(part.height, outward * (x - shape.x), outward * (y - shape.y)));
  };
}
