/** All of the cabin that does not move: dashboard, doors, pillars, headliner, seats and shelf. */
import { lerp } from "../../math/scalar.ts";
import type { Vehicle } from "../../world/vehicle/vehicle.ts";
import { behindPillar, sideWindows, solveFalling, type BodyForm } from "../vehicle/body-form.ts";
import { ACROSS_STEPS, archesOf, RAIL_STEPS, windowBars, type Arch } from "../vehicle/bodywork.ts";
import {
  addSheet,
  bakeLight,
  between,
  DOWN,
  ease,
  emptyShape,
  minus,
  onBothSides,
  pathThrough,
  plus,
  RIGHT,
  shaded,
  steps,
  unit,
  UP,
  vertexOf,
} from "../vehicle/shape.ts";
import type { Colour, Shape, Surface, Triple } from "../vehicle/shape.ts";
import { ROOF_FRONT, ROOF_REAR } from "../vehicle/silhouettes.ts";
import { addBlock, addRod, pitched } from "../vehicle/solids.ts";
import { addDashboard } from "./dashboard.ts";
import { TRIM } from "./palette.ts";

const SEAT_RECLINE = -0.33;
/** At most, m. Behind it an estate has its load bay. */
const REAR_SEAT_BEHIND_EYE = 1.4;
const HEADLINER_DEPTH = 0.022;
const WINDOW_LIGHT_RISE = 0.35;
const WINDOW_LIGHT_PULL = 1.0;
const CARPET_ABOVE_FLOOR = 0.08;

/** 0 at both ends, and 1 in the middle, with steep sides. */
function hump(share: number): number {
  return 1 - (2 * share - 1) ** 4;
}

/** x of the rear seat's back, at its top. */
function rearSeatX(form: BodyForm): number {
  return Math.max(behindPillar(form, 1) + 0.03, form.eye[0] - REAR_SEAT_BEHIND_EYE);
}

function addDoorCards(shape: Shape, form: BodyForm): void {
  const [front, rear] = [form.canopy(0, 1)[0], form.canopy(1, 1)[0]];
  // From the glass over the door's top and down its face, as [0, inboard, up].
  // prettier-ignore
  const section = pathThrough([[0, 0, 0.002], [0, 0.025, 0], [0, 0.047, -0.02], [0, 0.055, -0.075], [0, 0.05, -0.1],
    [0, 0.048, -0.11], [0, 0.032, -0.17], [0, 0.04, -0.29], [0, 0.055, -0.36], [0, 0.05, -0.75]], steps(9, 0, 9));
  const at: Surface = (x, along) => {
    const [, y, z] = form.shoulder(x);
    const [, inboard, up] = section(along);
    return [x, y - inboard, Math.max(z + up, form.floor + up / 100)];
  };
  const bands: [number, number, number, Colour][] = [
    [0, 4, 6, TRIM.padding],
    [4, 5, 1, TRIM.metal],
    [5, 7, 3, TRIM.clothInsert],
    [7, 9, 3, TRIM.panel],
  ];
  for (const [from, to, rows, colour] of bands) {
    addSheet(shape, { at, us: steps(10, front, rear), vs: steps(rows, from, to), colour, facing: [0, -1, 0.3] });
  }
  const rows = [0, ...bands.flatMap(([from, to, count]) => steps(count, from, to).slice(1))];
  const proud: Surface = (x, along) => plus(at(x, along), [0, -0.002, 0.001]);
  for (const x of [form.centrePillar + 0.055, form.centrePillar - 0.055]) {
    addSheet(shape, { at: proud, us: [x - 0.003, x + 0.003], vs: rows, colour: TRIM.gap, facing: RIGHT });
  }
  for (const x of [form.centrePillar + 0.42, form.centrePillar - 0.42]) {
    addBlock(shape, { centre: at(x, 6.9), size: [0.52, 0.11, 0.05], rounding: 0.022, colour: TRIM.padding });
    addBlock(shape, {
      centre: plus(at(x + 0.17, 6.9), [0, -0.027, 0.024]),
      size: [0.1, 0.036, 0.008],
      rounding: 0.003,
      colour: TRIM.gap,
    });
    const latch = at(x + 0.26, 5.8);
    addBlock(shape, { centre: latch, size: [0.15, 0.02, 0.05], rounding: 0.01, colour: TRIM.gloss });
    addBlock(shape, {
      centre: plus(latch, RIGHT, 0.012),
      size: [0.1, 0.012, 0.016],
      rounding: 0.005,
      colour: TRIM.metal,
    });
  }
}

function addPillars(shape: Shape, form: BodyForm): void {
  const [eyeX, , eyeZ] = form.eye;
  // The trim swells toward the driver's head, so that it hides no more than the pillar behind it does.
  const head: Triple = [eyeX, 0.25, eyeZ - 0.05];
  const facing = (point: Triple): Triple => minus(head, point);
  const swollen = (point: Triple, depth: number): Triple => plus(point, unit(facing(point)), depth);
  const lining: Surface = (t, share) => swollen(between(form.rail(t, 0), form.rail(t, 1), share), 0.028 * hump(share));
  const edged = (_t: number, share: number): Colour => shaded(TRIM.lining, lerp(0.5, 0.85, hump(share)));
  const vs = [0, 0.08, 0.25, 0.5, 0.75, 0.92, 1];
  addSheet(shape, { at: lining, us: [-0.012, ...RAIL_STEPS, 1.02], vs, colour: edged, facing });

  const windows = sideWindows(form);
  windowBars(form).forEach(([from, to], bar) => {
    const depth = bar === 0 ? 0.04 : 0.012;
    const at: Surface = (up, share) => plus(windows(lerp(from, to, share), up), RIGHT, 0.002 + depth * hump(share));
    addSheet(shape, { at, us: steps(5, -0.03, 1.04), vs, colour: bar === 0 ? edged : TRIM.gloss, facing: RIGHT });
  });
  const [[from, to]] = windowBars(form);
  const anchor = plus(windows((from + to) / 2, 0.68), RIGHT, 0.045);
  addBlock(shape, { centre: anchor, size: [0.06, 0.02, 0.045], rounding: 0.009, colour: TRIM.padding });
  const reel = plus(form.shoulder(form.centrePillar), [0, -0.07, -0.4]);
  const belt: Surface = (u, v) => plus(between(anchor, reel, v), [lerp(-0.022, 0.022, u), -0.004, 0]);
  addSheet(shape, { at: belt, us: 1, vs: 1, colour: TRIM.leather, facing: RIGHT });
}

function addHeadliner(shape: Shape, form: BodyForm, vehicle: Vehicle): void {
  const at: Surface = (along, across) => {
    const depth = HEADLINER_DEPTH * (1 - (2 * along - 1) ** 16) * (1 - across ** 8);
    return plus(form.canopy(lerp(ROOF_FRONT, ROOF_REAR, along), across), DOWN, depth);
  };
  const colour = (along: number, across: number): Colour =>
    shaded(TRIM.lining, lerp(0.62, 0.9, Math.max((2 * along - 1) ** 2, across ** 2)) * (1 - 0.4 * across ** 16));
  const us = [0, 0.02, 0.05, ...steps(8, 0.1, 0.9), 0.95, 0.98, 1];
  addSheet(shape, { at, us, vs: ACROSS_STEPS, colour, facing: DOWN });
  for (const across of [-0.56, 0.56]) {
    const [hinge, edge] = [at(0.03, across), at(0.15, across)];
    const pitch = Math.atan2(edge[2] - hinge[2], hinge[0] - edge[0]);
    const centre = plus(between(hinge, edge, 0.55), DOWN, 0.014);
    addBlock(shape, { centre, size: [0.14, 0.32, 0.022], rounding: 0.03, pitch, colour: shaded(TRIM.lining, 0.62) });
  }
  addBlock(shape, { centre: at(0.13, 0), size: [0.11, 0.15, 0.025], rounding: 0.01, pitch: 0.2, colour: TRIM.panel });
  const mirror = vehicle.cabin.mirrors.inside;
  if (mirror) {
    const back = plus(mirror.position, [0.03, 0, 0.01]);
    const foot = form.canopy(
      solveFalling((t) => form.canopy(t, 0)[0], back[0] + 0.07),
      0,
    );
    addRod(shape, back, plus(foot, DOWN, 0.012), 0.009, TRIM.gloss);
    addBlock(shape, {
      centre: plus(foot, DOWN, 0.014),
      size: [0.06, 0.04, 0.018],
      rounding: 0.008,
      pitch: 0.45,
      colour: TRIM.gloss,
    });
  }
}

/** A seat's cushion and back, by the middle of the crease between them. */
function addSeat(shape: Shape, crease: Triple, width: number, backHeight: number, headrestHeight: number): void {
  const onBack = (forward: number, left: number, up: number): Triple =>
    plus(crease, pitched([forward, left, up], SEAT_RECLINE));
  const back = { pitch: SEAT_RECLINE, rounding: 0.05 };
  addBlock(shape, {
    centre: plus(crease, [0.23, 0, -0.05]),
    size: [0.54, width, 0.16],
    rounding: 0.06,
    pitch: -0.12,
    colour: TRIM.cloth,
  });
  addBlock(shape, {
    centre: plus(crease, [0.25, 0, 0.02]),
    size: [0.46, width * 0.56, 0.04],
    rounding: 0.01,
    pitch: -0.12,
    colour: TRIM.clothInsert,
  });
  addBlock(shape, {
    ...back,
    centre: onBack(-0.06, 0, backHeight / 2),
    size: [0.13, width, backHeight],
    taper: 0.86,
    colour: TRIM.cloth,
  });
  addBlock(shape, {
    ...back,
    centre: onBack(0, 0, backHeight * 0.46),
    size: [0.03, width * 0.52, backHeight * 0.8],
    rounding: 0.01,
    colour: TRIM.clothInsert,
  });
  const headrest = onBack(-0.04, 0, backHeight + 0.03 + headrestHeight / 2);
  addBlock(shape, {
    centre: headrest,
    size: [0.095, 0.22, headrestHeight],
    rounding: 0.045,
    pitch: -0.12,
    taper: 0.85,
    colour: TRIM.cloth,
  });
  for (const left of [-0.055, 0.055]) {
    addRod(shape, onBack(-0.05, left, backHeight - 0.02), onBack(-0.045, left, backHeight + 0.06), 0.006, TRIM.metal);
  }
}

function addSeating(shape: Shape, form: BodyForm, arch: Arch): void {
  const [eyeX, eyeY, eyeZ] = form.eye;
  const inside = form.shoulder(eyeX)[1] - 0.05;
  const seatY = Math.min(Math.max(Math.abs(eyeY), 0.34), inside * 0.55);
  addSeat(shape, [eyeX - 0.03, seatY, eyeZ - 0.73], 0.48, 0.57, 0.16);
  const top = rearSeatX(form);
  const [, , shelf] = form.shoulder(top);
  const bench = Math.min(inside, arch.inner - 0.015);
  addSeat(shape, [top + 0.26, bench / 2 - 0.02, shelf - 0.53], bench + 0.04, 0.55, 0.075);
  // The rear wheel's housing, and the bolster above it.
  const housing: Surface = (angle, share) => {
    const radius = (arch.radius + 0.02) * Math.min(share, 1);
    const y = lerp(arch.inner - 0.01, inside + 0.03, Math.max(share - 1, 0));
    return [arch.x + radius * Math.cos(angle), y, Math.max(form.floor, arch.z + radius * Math.sin(angle))];
  };
  const us = steps(10, -0.4, Math.PI / 2 + 0.6);
  addSheet(shape, { at: housing, us, vs: [0, 1], colour: TRIM.cloth, facing: RIGHT });
  addSheet(shape, { at: housing, us, vs: [1, 2], colour: TRIM.cloth, facing: UP });
  const archTop = arch.z + arch.radius + 0.01;
  const size: Triple = [0.17, inside - bench + 0.05, Math.max(shelf - archTop, 0.02)];
  addBlock(shape, {
    centre: [top + 0.07, (inside + bench) / 2, (shelf + archTop) / 2],
    size,
    rounding: 0.04,
    pitch: SEAT_RECLINE,
    colour: TRIM.cloth,
  });
}

function addFloorAndShelf(shape: Shape, form: BodyForm): void {
  const [front, seat] = [form.eye[0] + 1.1, rearSeatX(form)];
  const carpet: Surface = (u, v) => {
    const [x, y] = form.shoulder(lerp(front, seat + 0.55, u));
    return [x, (y - 0.04) * (2 * v - 1), form.floor + CARPET_ABOVE_FLOOR];
  };
  addSheet(shape, { at: carpet, us: 2, vs: 1, colour: TRIM.carpet, facing: UP });
  const [, half, height] = form.shoulder(seat);
  const shelf: Surface = (u, across) =>
    between([seat + 0.03, half * across, height - 0.015], form.canopy(1, across * 1.1), u);
  addSheet(shape, { at: shelf, us: 2, vs: ACROSS_STEPS, colour: TRIM.carpet, facing: UP });
  const bulkhead: Surface = (u, v) => [seat + 0.03, half * (2 * u - 1), lerp(height - 0.25, height - 0.015, v)];
  addSheet(shape, { at: bulkhead, us: 1, vs: 1, colour: TRIM.cloth, facing: [1, 0, 0] });
}

/** Daylight comes in at the windows, so less of it reaches low places, and the undersides of things below them. */
function daylight(form: BodyForm): (point: Triple, normal: Triple) => number {
  const [, , sill] = form.shoulder(form.eye[0]);
  return ([, , z], [, , upward]) => {
    const depth = lerp(0.4, 1, ease(form.floor, sill, z));
    const underside = Math.max(0, -upward) * ease(sill + 0.15, sill, z);
    return depth * (1 - 0.4 * underside);
  };
}

/**
 * The roof's lining faces the ground but is lit through the windows. Its normals are bent toward the nearest of them,
 * which gives it their light.
 */
function lightFromWindows(shape: Shape, form: BodyForm): void {
  const [, , sill] = form.shoulder(form.eye[0]);
  for (let i = 0; i < shape.positions.length / 3; i++) {
    const [x, y, z] = vertexOf(shape.positions, i);
    const normal = vertexOf(shape.normals, i);
    const overhead = Math.max(0, -normal[2]) * ease(sill + 0.1, sill + 0.3, z);
    const toWindow = unit([x - form.centrePillar, y, WINDOW_LIGHT_RISE]);
    shape.normals.splice(3 * i, 3, ...unit(plus(normal, toWindow, WINDOW_LIGHT_PULL * overhead)));
  }
}

export function cabinShape(vehicle: Vehicle, form: BodyForm): Shape {
  const shape = emptyShape();
  addDashboard(shape, form);
  onBothSides([shape], () => {
    addDoorCards(shape, form);
    addPillars(shape, form);
    addSeating(shape, form, archesOf(vehicle).at(-1)!);
  });
  addHeadliner(shape, form, vehicle);
  addFloorAndShelf(shape, form);
  bakeLight(shape, daylight(form));
  lightFromWindows(shape, form);
  return shape;
}
