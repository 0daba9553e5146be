/** The dashboard and the console between the seats. Places are measured from the driver's eye, m. */
import { clamp, lerp } from "../../math/scalar.ts";
import type { BodyForm } from "../vehicle/body-form.ts";
import { addSheet, BACKWARD, ease, emptyShape, minus, pathThrough, plus, shaded, steps, UP } from "../vehicle/shape.ts";
import type { Colour, Shape, Surface, Triple } from "../vehicle/shape.ts";
import { addBlock, addRod, pitched, superellipse } from "../vehicle/solids.ts";
import { TRIM } from "./palette.ts";

/** The face that the dials are on. It is seen through the upper half of the steering wheel. */
export const CLUSTER = { offset: [0.715, 0, -0.276] as Triple, width: 0.34, height: 0.145, pitch: 0.3 };
export const STEERING_WHEEL = { offset: [0.5, 0, -0.297] as Triple, radius: 0.174, pitch: 0.42 };

const FASCIA_PITCH = 0.2;
const CLUSTER_SQUARENESS = 3.6;
/** The dashboard's ends are this much lower than its middle, like the bonnet's. */
const CROWN = 0.035;
/** Its middle stands out toward the seats by this much. */
const SWELL = 0.045;

/** The section's points, from the windscreen over the brow and down to the floor. */
const SECTION = { glass: 0, brow: 3, beltTop: 4, beltFoot: 5, floor: 9 };

/** By y, and by the number of the section's point. */
function dashboardSurface(form: BodyForm): Surface {
  const [eyeX, , eyeZ] = form.eye;
  const [, glassHalf] = form.canopy(0, 1);
  return (y, along) => {
    const [glassX, , glassZ] = form.canopy(0, clamp(y / glassHalf, -1.08, 1.08));
    const drop = CROWN * (y / glassHalf) ** 2;
    const swell = SWELL * ease(0.5, 0.1, Math.abs(y));
    const near = (x: number, z: number): Triple => [eyeX + x - swell, y, eyeZ + z];
    const points: Triple[] = [
      [glassX, y, glassZ],
      near(0.97, -0.232 - drop),
      near(0.83, -0.243 - drop),
      near(0.775, -0.275 - drop * 0.7),
      near(0.757, -0.375),
      near(0.745, -0.392),
      near(0.755, -0.48),
      near(0.85, -0.6),
      near(1.08, -0.66),
      [eyeX + 1.1, y, form.floor],
    ];
    return pathThrough(points, steps(SECTION.floor, 0, SECTION.floor))(along);
  };
}

/** A round-cornered plate that faces the seats. */
function addPlate(shape: Shape, centre: Triple, width: number, height: number, colour: Colour, squareness = 8): void {
  const at: Surface = (around, out) => {
    const [y, z] = superellipse(around, squareness);
    return plus(centre, pitched([0, (y * out * width) / 2, (z * out * height) / 2], FASCIA_PITCH));
  };
  addSheet(shape, { at, us: squareness > 2 ? 24 : 16, vs: 1, colour, facing: BACKWARD });
}

/** A place on a leaning panel, by how far it stands out, to the left and up. */
function onFascia(origin: Triple, out: number, left: number, up: number): Triple {
  return plus(origin, pitched([-out, left, up], FASCIA_PITCH));
}

function addVent(shape: Shape, centre: Triple, width: number): void {
  const height = 0.056;
  const size: Triple = [0.03, width + 0.012, height + 0.012];
  addBlock(shape, {
    centre: onFascia(centre, -0.015, 0, 0),
    size,
    rounding: 0.009,
    pitch: FASCIA_PITCH,
    colour: TRIM.metal,
  });
  addPlate(shape, onFascia(centre, 0.001, 0, 0), width, height, TRIM.gap, 12);
  for (const up of steps(3, -0.018, 0.018)) {
    const end = (side: number): Triple => onFascia(centre, 0.002, side * (width / 2 - 0.003), up);
    addRod(shape, end(-1), end(1), 0.0022, TRIM.padding);
  }
  addBlock(shape, {
    centre: onFascia(centre, 0.004, 0, 0),
    size: [0.01, 0.02, 0.008],
    rounding: 0.003,
    colour: TRIM.metal,
  });
}

function addKnob(shape: Shape, centre: Triple, radius: number): void {
  const face = onFascia(centre, 0.016, 0, 0);
  addRod(shape, centre, face, radius, TRIM.leather);
  addPlate(shape, onFascia(centre, 0.002, 0, 0), 2.4 * radius, 2.4 * radius, TRIM.metal, 2);
  addPlate(shape, face, 2 * radius, 2 * radius, TRIM.padding, 2);
  addPlate(shape, onFascia(face, 0.001, 0, radius / 2), 0.003, radius * 0.8, TRIM.metal);
}

/** Vents, hazard switch, radio and heater controls. */
function addCentreStack(shape: Shape, [eyeX, , eyeZ]: Triple): void {
  const top: Triple = [eyeX + 0.695, 0, eyeZ - 0.315];
  const at = (out: number, left: number, up: number): Triple => onFascia(top, out, left, up);
  addBlock(shape, {
    centre: at(-0.06, 0, -0.13),
    size: [0.12, 0.3, 0.37],
    rounding: 0.022,
    pitch: FASCIA_PITCH,
    colour: TRIM.gloss,
  });
  for (const side of [-1, 1]) {
    addVent(shape, at(0.005, side * 0.078, 0), 0.1);
    addKnob(shape, at(0, side * 0.108, -0.125), 0.012);
    for (const up of [-0.068, -0.09]) addPlate(shape, at(0.002, side * 0.108, up), 0.03, 0.015, TRIM.padding);
  }
  addPlate(shape, at(0.002, 0, 0), 0.032, 0.03, TRIM.leather);
  const hazard = [at(0.003, -0.01, -0.008), at(0.003, 0.01, -0.008), at(0.003, 0, 0.009)];
  hazard.forEach((corner, i) => addRod(shape, corner, hazard[(i + 1) % hazard.length], 0.0015, TRIM.red));
  addPlate(shape, at(0.002, 0, -0.1), 0.17, 0.092, TRIM.padding, 20);
  addPlate(shape, at(0.003, 0, -0.1), 0.162, 0.084, TRIM.display, 20);
  for (const left of [-0.054, -0.018, 0.018, 0.054])
    addPlate(shape, at(0.004, left, -0.128), 0.03, 0.014, TRIM.padding);
  for (const left of [-0.085, 0, 0.085]) addKnob(shape, at(0, left, -0.205), 0.022);
}

/** The hood over the dials: a ring that runs forward from its lip and sinks into the dashboard. */
function addBinnacle(shape: Shape, eye: Triple): void {
  const centre = plus(eye, CLUSTER.offset);
  const ring = (around: number, margin: number, forward: number): Triple => {
    const [y, z] = superellipse(around, CLUSTER_SQUARENESS);
    const overhang = forward < 0 ? lerp(0.35, 1, (z + 1) / 2) : 1;
    const onFace = pitched([0, y * (CLUSTER.width / 2 + margin), z * (CLUSTER.height / 2 + margin)], CLUSTER.pitch);
    return plus(plus(centre, onFace), [forward * overhang, 0, 0]);
  };
  const tunnel: Surface = (around, v) => ring(around, lerp(-0.002, 0.003, v), lerp(-0.0001, -0.05, v));
  addSheet(shape, { at: tunnel, us: 36, vs: 1, colour: TRIM.gloss, facing: (point) => minus(centre, point) });
  const bezel: Surface = (around, v) => ring(around, lerp(0.003, 0.0065, v), lerp(-0.05, -0.054, v));
  addSheet(shape, { at: bezel, us: 36, vs: 1, colour: shaded(TRIM.metal, 0.7), facing: BACKWARD });
  // prettier-ignore
  const section = pathThrough([[0.0065, -0.054, 0], [0.014, -0.052, 0], [0.02, -0.035, 0], [0.02, 0.04, 0],
    [0.006, 0.15, -0.014], [-0.03, 0.27, -0.03]]);
  const hood: Surface = (around, v) => plus(ring(around, section(v)[0], section(v)[1]), UP, section(v)[2]);
  addSheet(shape, { at: hood, us: 36, vs: 10, colour: TRIM.padding, facing: (point) => minus(point, centre) });
}

/** The steering column's shroud, with the stalks for the indicators and the wipers. */
function addColumn(shape: Shape, eye: Triple): void {
  const at = (along: number, left: number, up: number): Triple =>
    plus(plus(eye, STEERING_WHEEL.offset), pitched([along, left, up], STEERING_WHEEL.pitch));
  addBlock(shape, {
    centre: at(0.19, 0, -0.005),
    size: [0.26, 0.12, 0.1],
    rounding: 0.03,
    pitch: STEERING_WHEEL.pitch,
    colour: TRIM.leather,
  });
  for (const side of [-1, 1]) {
    addRod(shape, at(0.1, side * 0.05, 0.02), at(0.085, side * 0.14, 0.042), 0.007, TRIM.gloss);
    addBlock(shape, {
      centre: at(0.083, side * 0.16, 0.044),
      size: [0.022, 0.065, 0.022],
      rounding: 0.009,
      colour: TRIM.leather,
    });
  }
}

/** Where the gear lever and the handbrake are hinged. */
export function leverPivots([eyeX, , eyeZ]: Triple): { gear: Triple; handbrake: Triple } {
  return { gear: [eyeX + 0.44, 0, eyeZ - 0.69], handbrake: [eyeX - 0.03, 0, eyeZ - 0.675] };
}

function addConsole(shape: Shape, eye: Triple): void {
  const { gear, handbrake } = leverPivots(eye);
  addBlock(shape, {
    centre: plus(gear, [-0.16, 0, -0.11]),
    size: [1.15, 0.21, 0.27],
    rounding: 0.03,
    colour: TRIM.padding,
  });
  addBlock(shape, { centre: plus(gear, UP, 0.02), size: [0.17, 0.13, 0.02], rounding: 0.008, colour: TRIM.metal });
  addBlock(shape, {
    centre: plus(handbrake, [0.12, 0, 0.008]),
    size: [0.28, 0.05, 0.01],
    rounding: 0.004,
    colour: TRIM.gap,
  });
}

export function addDashboard(shape: Shape, form: BodyForm): void {
  const { eye } = form;
  const at = dashboardSurface(form);
  const [, half] = form.shoulder(eye[0] + 0.8);
  const us = steps(32, -half, half);
  const facing: Triple = [-1, 0, 1];
  const band = (from: number, to: number, rows: number, colour: Colour): void =>
    addSheet(shape, { at, us, vs: steps(rows, from, to), colour, facing });
  // The padding darkens toward the glass, as the print round a windscreen does.
  const padding = (_y: number, along: number): Colour => shaded(TRIM.padding, lerp(0.3, 1, ease(0.1, 1.3, along)));
  addSheet(shape, { at, us, vs: steps(12, SECTION.glass, SECTION.beltTop), colour: padding, facing });
  band(SECTION.beltTop, SECTION.beltFoot, 2, TRIM.metal);
  band(SECTION.beltFoot, SECTION.floor, 8, TRIM.panel);

  const mark = (from: number, to: number, near: number, far: number, colour: Colour): void => {
    const lifted: Surface = (y, along) => plus(at(y, along), facing, 0.0015);
    addSheet(shape, {
      at: lifted,
      us: steps(Math.abs(to - from) > 0.05 ? 6 : 1, from, to),
      vs: steps(far - near > 0.3 ? 4 : 1, near, far),
      colour,
      facing,
    });
  };
  for (const side of [-1, 1]) {
    addVent(shape, plus(at(side * (half - 0.125), 3.45), BACKWARD, 0.012), 0.085);
    for (const along of [0.55, 0.68]) mark(side * 0.05, side * 0.42, along, along + 0.07, TRIM.gap);
  }
  // The glovebox, before the passenger.
  const passenger = eye[1] < 0 ? 1 : -1;
  const [inner, outer] = [passenger * 0.2, passenger * (half - 0.13)];
  const seam = shaded(TRIM.panel, 0.25);
  mark(inner, outer, 5.4, 5.44, seam);
  for (const y of [inner, outer]) mark(y, y + 0.004, 5.4, 7, seam);
  addBlock(shape, {
    centre: at((inner + outer) / 2, 5.8),
    size: [0.016, 0.09, 0.026],
    rounding: 0.006,
    colour: TRIM.metal,
  });

  addCentreStack(shape, eye);
  addBinnacle(shape, eye);
  addColumn(shape, eye);
  addConsole(shape, eye);
}

/** A place on the dials' face, from its middle. */
export function onCluster(eye: Triple, out: number, left: number, up: number): Triple {
  return plus(plus(eye, CLUSTER.offset), pitched([-out, left, up], CLUSTER.pitch));
}

export function clusterShape(eye: Triple): Shape {
  const shape = emptyShape();
  const flat = (around: number, out: number): number[] =>
    superellipse(around, CLUSTER_SQUARENESS).map((part) => (part * out) / 2);
  const at: Surface = (around, out) =>
    onCluster(eye, 0, flat(around, out)[0] * CLUSTER.width, flat(around, out)[1] * CLUSTER.height);
  const uv = (around: number, out: number): [number, number] => [
    0.5 - flat(around, out)[0],
    0.5 + flat(around, out)[1],
  ];
  addSheet(shape, { at, us: 36, vs: 1, colour: [1, 1, 1], facing: BACKWARD, uv });
  return shape;
}
