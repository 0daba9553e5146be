/** What is fixed to the shell: lamps, grilles, plates, seams, handles, wipers and the roof sign. */
import { lerp } from "../../math/scalar.ts";
import type { Vehicle } from "../../world/vehicle/vehicle.ts";
import { behindPillar, type BodyForm } from "./body-form.ts";
import { archesOf, BLACK, CHROME, lowestLevel, type Arch, type Exterior } from "./bodywork.ts";
import { AMBER_LENS, DARK_RED_LENS, type Ends } from "./ends.ts";
import { lampUv } from "./lamps.ts";
import { SALOON_ENDS } from "./saloon-ends.ts";
import { addSheet, BACKWARD, between, colourOf, FORWARD, LEFT, onBothSides, plus, shaded, UP } from "./shape.ts";
import type { Colour, Shape, Surface, Triple } from "./shape.ts";
import { ROOF_REAR } from "./silhouettes.ts";
import { addBlock, addRod, addTube } from "./solids.ts";
import { UTILITY_ENDS } from "./utility-ends.ts";
import { addLens, addLine, addPatch, addSeam, offWall, type Patch } from "./wall-marks.ts";

const ENDS: Record<Vehicle["styling"]["body"], Ends> = { saloon: SALOON_ENDS, utility: UTILITY_ENDS };

const WHITE: Colour = [1, 1, 1];

/** GA 36, the plate of a small car, m. */
const PLATE = { width: 0.44, height: 0.14 };
const ROOF_SIGN = { width: 0.56, height: 0.15, depth: 0.13 };

/** Indicators differ from side to side, so the right ones are reflected and then given their own lamp. */
function addIndicators(lamps: Shape, form: BodyForm, ends: Ends): void {
  const wing = form.girthAt(form.canopy(0, 1)[0] + 0.02);
  const first = lamps.uvs.length;
  onBothSides([lamps], () => {
    const repeater: Patch = {
      from: wing - 0.035,
      to: wing + 0.035,
      start: [0.73, 0.76],
      round: [0.5, 0.5],
      layer: 2,
      colour: AMBER_LENS,
    };
    for (const patch of [...ends.indicators(form), repeater]) addPatch(lamps, form, { ...patch, lamp: "left" });
  });
  for (let i = (first + lamps.uvs.length) / 2; i < lamps.uvs.length; i += 2) lamps.uvs[i] = lampUv("right")[0];
}

function addDoors({ paint, trim }: Exterior, form: BodyForm, arches: readonly Arch[], colour: Colour): void {
  const hinge = form.girthAt(form.rail(0, 0)[0]);
  const middle = form.girthAt(form.centrePillar);
  const end = form.girthAt(behindPillar(form, form.style.rearDoor) + 0.02);
  const arch = arches[arches.length - 1];
  const archFront = form.girthAt(arch.x + arch.radius + 0.08);
  const sill = 0.11;
  const clear = (girth: number, level: number): [number, number] => [
    girth,
    Math.max(level, lowestLevel(form, arches, girth)),
  ];
  addSeam(trim, form, [clear(hinge, 1), clear(hinge - 0.04, 0.8), clear(hinge - 0.05, 0.4), clear(hinge, sill)]);
  addSeam(trim, form, [
    [middle, 1],
    [middle - 0.02, 0.6],
    [middle - 0.04, sill],
  ]);
  const overArch = Math.min(0.9, form.levelAt(end, arch.z + arch.radius + 0.08));
  addSeam(
    trim,
    form,
    [
      [end, 1],
      [lerp(end, archFront, 0.25), overArch + 0.04],
      [lerp(end, archFront, 0.72), overArch * 0.78],
      [archFront, 0.3],
      [archFront, sill],
    ],
    24,
  );
  addSeam(
    trim,
    form,
    [
      [hinge, sill],
      [archFront, sill],
    ],
    4,
  );
  for (const girth of [middle - 0.17, lerp(end, middle, 0.27)]) {
    addLens(paint, form, [girth, 0.755], 0.038, 0, "none", shaded(colour, 0.45));
    addBlock(paint, { centre: offWall(form, girth, 0.76, 0.004), size: [0.19, 0.024, 0.03], rounding: 0.012, colour });
  }
}

/** The bonnet's edges, which a driver sees from the seat and steers by. */
function addBonnetSeam(trim: Shape, form: BodyForm): void {
  const [from, to] = [form.canopy(0, 0.96), form.wall(form.girth.noseCorner + 0.1, 1)];
  const path = (t: number): Triple => {
    const [x, y] = [lerp(from[0], to[0], t), lerp(from[1], to[1], t * t)];
    return [x, y, form.deck(x, y) + 0.0005];
  };
  addLine(trim, path, () => UP, 16);
}

/** Two wipers at rest. Each arm meets its blade in a knuckle, which trainees use as a mark. */
function addWipers(trim: Shape, form: BodyForm): void {
  const driverSide = form.eye[1] < 0 ? -1 : 1;
  const onGlass = (t: number, across: number, off: number): Triple =>
    plus(form.canopy(t, across * driverSide), UP, off);
  for (const pivot of [0.8, -0.02]) {
    const blade = (share: number): Triple => onGlass(lerp(0.009, 0.016, share), pivot - lerp(0.12, 0.76, share), 0.01);
    const knuckle = plus(blade(0.5), UP, 0.012);
    addTube(trim, { path: blade, radius: 0.005, lengths: 6, across: UP, colour: BLACK });
    addRod(trim, onGlass(-0.012, pivot, 0.022), knuckle, 0.005, BLACK);
    addBlock(trim, { centre: knuckle, size: [0.018, 0.04, 0.018], rounding: 0.006, colour: BLACK });
  }
}

/** An upright rectangle that shows the upper (row 1) or lower (row 0) half of the lettering. */
function addLettering(shape: Shape, foot: Triple, top: Triple, width: number, facing: Triple, row: number): void {
  const at: Surface = (u, v) => plus(between(foot, top, v), LEFT, (u - 0.5) * width * facing[0]);
  addSheet(shape, { at, us: 1, vs: 1, colour: WHITE, facing, uv: (u, v) => [u, (row + v) / 2] });
}

function addPlate({ trim, lettering }: Exterior, centre: Triple, facing: Triple): void {
  addBlock(trim, { centre, size: [0.02, PLATE.width + 0.016, PLATE.height + 0.016], rounding: 0.004, colour: BLACK });
  const face = plus(centre, facing, 0.012);
  addLettering(lettering, plus(face, UP, -PLATE.height / 2), plus(face, UP, PLATE.height / 2), PLATE.width, facing, 0);
}

function addRoofSign({ paint, trim, lettering }: Exterior, form: BodyForm): void {
  const { width, height, depth } = ROOF_SIGN;
  const roof = form.canopy(0.5, 0);
  const centre = plus(roof, UP, height / 2 + 0.012);
  addBlock(trim, { centre: roof, size: [depth * 0.8, width * 0.8, 0.03], rounding: 0.008, colour: BLACK });
  addBlock(paint, { centre, size: [depth, width, height], rounding: 0.022, colour: colourOf("#f0c419") });
  for (const facing of [FORWARD, BACKWARD]) {
    const face = plus(centre, facing, depth / 2 + 0.002);
    addLettering(lettering, plus(face, UP, -0.37 * height), plus(face, UP, 0.37 * height), width * 0.9, facing, 1);
  }
}

export function addFittings(exterior: Exterior, form: BodyForm, vehicle: Vehicle): void {
  const { paint, trim, chrome, lamps } = exterior;
  const ends = ENDS[vehicle.styling.body];
  onBothSides([paint, trim, chrome, lamps], () => {
    ends.add(exterior, form, vehicle);
    addDoors(exterior, form, archesOf(vehicle), colourOf(vehicle.styling.paint));
    addBonnetSeam(trim, form);
  });
  addIndicators(lamps, form, ends);
  const highBrake: Surface = (u, v) =>
    plus(form.canopy(ROOF_REAR + lerp(0.006, 0.017, v), lerp(-0.28, 0.28, u)), UP, 0.004);
  addSheet(lamps, { at: highBrake, us: 4, vs: 1, colour: DARK_RED_LENS, facing: UP, uv: () => lampUv("highBrake") });
  addLens(chrome, form, [0, ends.levels.badge], 0.045, 4, "none", CHROME);
  addWipers(trim, form);
  addPlate(exterior, form.wall(0, ends.levels.frontPlate), FORWARD);
  addPlate(exterior, offWall(form, form.girth.tail, ends.levels.rearPlate, 0.002), BACKWARD);
  if (vehicle.styling.roofSign) addRoofSign(exterior, form);
}
