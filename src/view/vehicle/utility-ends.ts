/** The face and tail of a utility body, and what it carries above and below. */
import { lerp } from "../../math/scalar.ts";
import { wheelMounts } from "../../world/vehicle/dimensions.ts";
import { clearancesOf, BELLY_RAIL, BELLY_STATIONS } from "../../world/vehicle/hull.ts";
import type { Vehicle } from "../../world/vehicle/vehicle.ts";
import type { BodyForm } from "./body-form.ts";
import { BLACK, CHROME, type Exterior } from "./bodywork.ts";
import { AMBER_LENS, CLEAR_LENS, DARK_RED_LENS, RED_LENS, type Ends } from "./ends.ts";
import { LEFT, plus, steps, UP, type Shape, type Triple } from "./shape.ts";
import { addBlock, addRod, addTube } from "./solids.ts";
import { addLens, addPatch, addSeam, offWall, type Patch } from "./wall-marks.ts";

const RAIL_RADIUS = 0.016;
const CHASSIS_WIDTH = 0.09;

function addNose({ trim, chrome, lamps }: Exterior, form: BodyForm): void {
  const half = form.dimensions.width / 2;
  addPatch(trim, form, { from: 0, to: 0.8 * half, start: [0.47, 0.88], round: [0, 0.15], layer: 1, colour: BLACK });
  for (const level of steps(3, 0.52, 0.8)) {
    addPatch(chrome, form, { from: 0, to: 0.46 * half, start: [level, level + 0.02], layer: 2, colour: CHROME });
  }
  addLens(chrome, form, [0.64 * half, 0.68], 0.115, 2, "none", CHROME);
  addLens(lamps, form, [0.64 * half, 0.68], 0.098, 4, "head", CLEAR_LENS);
  addLens(lamps, form, [0.68 * half, 0.19], 0.045, 1, "none", CLEAR_LENS);
}

function addTail({ trim, lamps }: Exterior, form: BodyForm): void {
  const half = form.dimensions.width / 2;
  const { tail, tailCorner } = form.girth;
  const cluster = { from: tailCorner + 0.04, to: tailCorner - 0.13 };
  addPatch(lamps, form, { ...cluster, start: [0.45, 0.88], layer: 1, colour: DARK_RED_LENS });
  const lens = { from: cluster.from - 0.012, to: cluster.to + 0.012, layer: 2 };
  addPatch(lamps, form, { ...lens, start: [0.66, 0.865], colour: RED_LENS, lamp: "tail" });
  addPatch(lamps, form, { ...lens, start: [0.465, 0.535], colour: CLEAR_LENS, lamp: "reverse" });
  addPatch(lamps, form, {
    from: tail - 0.55 * half,
    to: tail - 0.75 * half,
    start: [0.16, 0.21],
    layer: 1,
    colour: RED_LENS,
  });
  const door = cluster.from + 0.04;
  addSeam(
    trim,
    form,
    [
      [door, 0.4],
      [door, 1],
    ],
    10,
  );
  addBlock(trim, {
    centre: offWall(form, tail - 0.07, 0.8, 0.01),
    size: [0.04, 0.2, 0.04],
    rounding: 0.008,
    colour: BLACK,
  });
}

/** The rails' tops are the body's height. */
function addRoofRail(paint: Shape, form: BodyForm): void {
  const onRoof = (share: number): Triple => form.canopy(lerp(0.36, 0.72, share), 0.9);
  const path = (share: number): Triple => {
    const [x, y] = onRoof(share);
    return [x, y, form.dimensions.height - RAIL_RADIUS];
  };
  addTube(paint, { path, radius: RAIL_RADIUS, lengths: 6, sides: 8, across: LEFT, colour: BLACK });
  for (const share of steps(3)) {
    const rise = path(share)[2] - onRoof(share)[2];
    const size: Triple = [0.09, 2 * RAIL_RADIUS + 0.004, rise + 0.004];
    addBlock(paint, { centre: plus(onRoof(share), UP, rise / 2), size, rounding: 0.01, colour: BLACK });
  }
}

/** The chassis rail is the belly that meets the ground. The axles are drawn at rest. */
function addChassis(trim: Shape, form: BodyForm, vehicle: Vehicle): void {
  const { wheelbase, width } = form.dimensions;
  const { belly } = clearancesOf(vehicle);
  const depth = Math.max(form.floor - belly, 0) + 0.02;
  const length = wheelbase * (1 - 2 * BELLY_STATIONS[0]) + 0.1;
  const centre: Triple = [wheelbase / 2, BELLY_RAIL * width, form.floor + 0.02 - depth / 2];
  addBlock(trim, { centre, size: [length, CHASSIS_WIDTH, depth], rounding: 0.01, colour: BLACK });
  for (const { x, y, tyre } of wheelMounts(vehicle).filter(({ side }) => side > 0)) {
    addRod(trim, [x, 0, tyre.radius], [x, y - tyre.width / 3, tyre.radius], 0.04, BLACK);
    addBlock(trim, { centre: [x, 0.04, tyre.radius + 0.02], size: [0.26, 0.2, 0.22], rounding: 0.1, colour: BLACK });
  }
}

function indicators({ girth }: BodyForm): Patch[] {
  const amber = { colour: AMBER_LENS, layer: 2 };
  return [
    { ...amber, from: girth.noseCorner + 0.05, to: girth.noseCorner + 0.2, start: [0.6, 0.76], round: [0.2, 0.2] },
    { ...amber, from: girth.tailCorner + 0.028, to: girth.tailCorner - 0.118, start: [0.55, 0.645] },
  ];
}

export const UTILITY_ENDS: Ends = {
  add(exterior, form, vehicle) {
    addNose(exterior, form);
    addTail(exterior, form);
    addRoofRail(exterior.paint, form);
    addChassis(exterior.trim, form, vehicle);
  },
  indicators,
  levels: { badge: 0.68, frontPlate: 0.2, rearPlate: 0.58 },
};
