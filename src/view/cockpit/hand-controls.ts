/** The parts of the cabin that move, each about its own origin, and the angles that they stand at. */
import { lerp } from "../../math/scalar.ts";
import { addSheet, BACKWARD, emptyShape, FORWARD, pathThrough, plus, shaded, TURN } from "../vehicle/shape.ts";
import type { Colour, Shape, Surface, Triple } from "../vehicle/shape.ts";
import { addBlock, addRod, addTube, superellipse } from "../vehicle/solids.ts";
import { STEERING_WHEEL } from "./dashboard.ts";
import { TRIM } from "./palette.ts";

const GRIP_RADIUS = 0.0155;
const NEEDLE: Colour = [1, 0.1, 0.03];

function addDisc(shape: Shape, centre: Triple, radius: number, colour: Colour): void {
  const at: Surface = (around, out) => plus(centre, [0, ...superellipse(around, 2)], radius * out);
  addSheet(shape, { at, us: 20, vs: 1, colour, facing: BACKWARD });
}

/** It turns about x, and the driver is on its −x side. */
export function steeringWheelShape(): Shape {
  const shape = emptyShape();
  const { radius } = STEERING_WHEEL;
  const rim = (share: number): Triple => [0, radius * Math.sin(TURN * share), radius * Math.cos(TURN * share)];
  addTube(shape, { path: rim, radius: GRIP_RADIUS, lengths: 56, sides: 12, across: FORWARD, colour: TRIM.leather });
  // A band at the top shows how far the wheel is turned when the spokes are out of sight.
  const band = (t: number): Triple => rim(lerp(-0.006, 0.006, t));
  addTube(shape, {
    path: band,
    radius: GRIP_RADIUS + 0.0005,
    lengths: 1,
    sides: 12,
    across: FORWARD,
    colour: TRIM.panel,
  });
  addBlock(shape, {
    centre: [0.018, 0, -0.022],
    size: [0.07, 0.135, 0.12],
    rounding: 0.035,
    taper: 1.2,
    colour: TRIM.padding,
  });
  addDisc(shape, [-0.0178, 0, -0.016], 0.021, TRIM.metal);
  addDisc(shape, [-0.0184, 0, -0.016], 0.017, TRIM.gloss);
  addDisc(shape, [-0.019, 0, -0.016], 0.007, TRIM.metal);
  for (const side of [-1, 1]) {
    addBlock(shape, {
      centre: [0.008, side * 0.115, 0],
      size: [0.026, 0.115, 0.052],
      rounding: 0.012,
      colour: TRIM.leather,
    });
    addBlock(shape, {
      centre: [0, side * 0.116, -0.024],
      size: [0.014, 0.085, 0.008],
      rounding: 0.004,
      colour: TRIM.metal,
    });
    for (const y of [0.102, 0.128]) {
      addBlock(shape, {
        centre: [-0.004, side * y, 0.003],
        size: [0.006, 0.022, 0.024],
        rounding: 0.003,
        colour: TRIM.padding,
      });
    }
    addRod(shape, [0.005, side * 0.036, -0.06], [-0.002, side * 0.024, -radius + 0.008], 0.006, TRIM.metal);
  }
  addBlock(shape, {
    centre: [0.01, 0, -0.115],
    size: [0.022, 0.046, 0.11],
    rounding: 0.01,
    taper: 1.5,
    colour: TRIM.leather,
  });
  return shape;
}

/** It stands up from its pivot. */
export function gearLeverShape(): Shape {
  const shape = emptyShape();
  // prettier-ignore
  const outline = pathThrough([[0.06, 0, 0.01], [0.04, 0, 0.06], [0.012, 0, 0.11], [0.011, 0, 0.15], [0.024, 0, 0.18],
    [0.024, 0, 0.205], [0.014, 0, 0.218], [0, 0, 0.22]]);
  const at: Surface = (around, t) => {
    const [radius, , z] = outline(t);
    return [radius * Math.cos(TURN * around), radius * Math.sin(TURN * around), z];
  };
  const colour = (_around: number, t: number): Colour =>
    t > 0.8 || Math.abs(t - 0.36) < 0.05 ? TRIM.metal : TRIM.leather;
  addSheet(shape, { at, us: 12, vs: 14, colour, facing: ([x, y]) => [x, y, 0] });
  return shape;
}

/** It lies forward from its pivot. */
export function handbrakeShape(): Shape {
  const shape = emptyShape();
  addBlock(shape, { centre: [0.09, 0, 0.015], size: [0.2, 0.03, 0.04], rounding: 0.01, colour: TRIM.gloss });
  addBlock(shape, { centre: [0.22, 0, 0.035], size: [0.13, 0.036, 0.036], rounding: 0.016, colour: TRIM.leather });
  addBlock(shape, { centre: [0.288, 0, 0.035], size: [0.02, 0.016, 0.016], rounding: 0.006, colour: TRIM.metal });
  return shape;
}

/** It turns about x, and points up. */
export function needleShape(length: number): Shape {
  const shape = emptyShape();
  const at: Surface = (u, v) => [0, (u - 0.5) * lerp(0.0036, 0.0014, v), lerp(-0.2, 1, v) * length];
  addSheet(shape, { at, us: 1, vs: 1, colour: NEEDLE, facing: BACKWARD });
  addDisc(shape, [-0.001, 0, 0], 0.0085, shaded(TRIM.metal, 0.3));
  addDisc(shape, [-0.0015, 0, 0], 0.0072, TRIM.gap);
  return shape;
}

/** A lever's lean from upright, rad. */
export interface Lean {
  forward: number;
  right: number;
}

const THROW = 0.26;
const GATE_SPACING = 0.15;

/** A manual has an H gate: odd gears forward, from left to right, and reverse behind the plane after the last pair. */
export function gearLeverLean(gear: number, forwardGears: number, automatic: boolean): Lean {
  if (gear === 0) return { forward: 0, right: 0 };
  if (automatic) return { forward: -Math.sign(gear) * THROW, right: 0 };
  const lastPlane = Math.floor(forwardGears / 2);
  const plane = gear < 0 ? lastPlane : Math.floor((gear - 1) / 2);
  const across = lastPlane === 0 ? 0 : (2 * plane) / lastPlane - 1;
  return { forward: gear > 0 && gear % 2 === 1 ? THROW : -THROW, right: across * GATE_SPACING };
}
