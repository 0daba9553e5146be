/** What is fixed to the shell: lamps, grilles, plates, seams, handles, wipers and the roof sign. */
import { lerp } from "../../math/scalar.ts";
import type { Vehicle } from "../../world/vehicle/vehicle.ts";
import { ROOF_REAR, type BodyForm } from "./body-form.ts";
import { archesOf, BLACK, CHROME, lowestLevel, type Arch, type Exterior } from "./bodywork.ts";
import { lampUv } from "./lamps.ts";
import { addSheet, BACKWARD, between, colourOf, FORWARD, LEFT, onBothSides, plus, shaded, UP } from "./shape.ts";
import type { Colour, Shape, Surface, Triple } from "./shape.ts";
import { addBlock, addRod, addTube } from "./solids.ts";
import { addLens, addLine, addPatch, addSeam, offWall } from "./wall-marks.ts";

const SLAT = colourOf("#3b3d41");
const LAMP_BOWL = colourOf("#33373d");
const CLEAR_LENS = colourOf("#aab1ba");
const RED_LENS = colourOf("#6e0a0f");
const DARK_RED_LENS = colourOf("#3d0609");
const AMBER_LENS = colourOf("#744a1e");
const WHITE: Colour = [1, 1, 1];

/** GA 36, the plate of a small car, m. */
const PLATE = { width: 0.44, height: 0.14 };
const ROOF_SIGN = { width: 0.56, height: 0.15, depth: 0.13 };

function addNose({ trim, chrome, lamps }: Exterior, form: BodyForm): void {
  const half = form.dimensions.width / 2;
  const [grille, lampEnd] = [0.47 * half, form.girth.sideStart + 0.1];
  const along = (share: number): number => lerp(grille, lampEnd, share);
  addPatch(trim, form, { from: 0, to: grille + 0.02, start: [0.64, 0.9], end: [0.66, 0.885], layer: 1, colour: BLACK });
  for (const level of [0.69, 0.76, 0.83]) {
    addPatch(chrome, form, { from: 0, to: grille, start: [level, level + 0.018], layer: 2.5, colour: CHROME });
  }
  addPatch(trim, form, {
    from: 0,
    to: 0.56 * half,
    start: [0.09, 0.33],
    end: [0.09, 0.3],
    round: [0, 0.5],
    layer: 1,
    colour: BLACK,
  });
  for (const level of [0.14, 0.21]) {
    addPatch(trim, form, { from: 0, to: 0.53 * half, start: [level, level + 0.015], layer: 2, colour: SLAT });
  }
  addPatch(trim, form, {
    from: 0.64 * half,
    to: 1.02 * half,
    start: [0.11, 0.29],
    end: [0.14, 0.3],
    round: [0.4, 0.5],
    layer: 1,
    colour: BLACK,
  });
  addLens(lamps, form, [0.88 * half, 0.215], 0.034, 2, "none", CLEAR_LENS);
  addPatch(lamps, form, {
    from: grille,
    to: lampEnd,
    start: [0.655, 0.89],
    end: [0.75, 0.9],
    round: [0.1, 0.6],
    layer: 2,
    colour: LAMP_BOWL,
  });
  addPatch(lamps, form, {
    from: along(0.04),
    to: along(0.66),
    start: [0.675, 0.695],
    end: [0.725, 0.745],
    layer: 3,
    colour: CLEAR_LENS,
    lamp: "head",
  });
  addLens(lamps, form, [along(0.17), 0.795], 0.042, 3, "head", CLEAR_LENS);
  addLens(lamps, form, [along(0.38), 0.805], 0.045, 3, "head", CLEAR_LENS);
  addSeam(
    trim,
    form,
    [
      [lampEnd - 0.03, 0.75],
      [lampEnd + 0.02, 0.62],
      [lampEnd + 0.07, 0.55],
    ],
    5,
  );
}

function addTail({ trim, chrome, lamps }: Exterior, form: BodyForm): void {
  const half = form.dimensions.width / 2;
  const { tail, sideEnd } = form.girth;
  const [lampStart, lampEnd] = [tail - 0.42 * half, sideEnd - 0.03];
  const along = (share: number): number => lerp(lampStart, lampEnd, share);
  addPatch(lamps, form, {
    from: lampStart,
    to: lampEnd,
    start: [0.705, 0.875],
    end: [0.745, 0.89],
    round: [0.3, 0.55],
    layer: 1,
    colour: DARK_RED_LENS,
  });
  addPatch(lamps, form, {
    from: along(0.02),
    to: along(0.97),
    start: [0.785, 0.862],
    end: [0.8, 0.875],
    round: [0.3, 0.6],
    layer: 2,
    colour: RED_LENS,
    lamp: "tail",
  });
  addPatch(lamps, form, {
    from: along(0.04),
    to: along(0.3),
    start: [0.722, 0.772],
    end: [0.732, 0.776],
    layer: 2,
    colour: CLEAR_LENS,
    lamp: "reverse",
  });
  addPatch(lamps, form, {
    from: tail - 0.62 * half,
    to: tail - 0.88 * half,
    start: [0.25, 0.28],
    layer: 1,
    colour: RED_LENS,
  });
  addPatch(trim, form, {
    from: tail,
    to: sideEnd,
    start: [0, 0.18],
    end: [0, 0.1],
    round: [0, 0.3],
    layer: 1,
    colour: BLACK,
  });
  addPatch(chrome, form, { from: tail, to: tail - 0.36 * half, start: [0.8, 0.822], layer: 3, colour: CHROME });
  const lid = tail - 0.64 * half;
  addSeam(trim, form, [
    [tail, 0.535],
    [lid + 0.08, 0.535],
    [lid + 0.02, 0.57],
    [lid, 0.72],
  ]);
  addSeam(
    trim,
    form,
    [
      [lid - 0.02, 0.88],
      [lid - 0.06, 1],
    ],
    5,
  );
  addSeam(
    trim,
    form,
    [
      [lid + 0.02, 0.57],
      [sideEnd, 0.575],
      [sideEnd - 0.3, 0.58],
    ],
    20,
  );
}

/** Indicators differ from side to side, so the right ones are reflected and then given their own lamp. */
function addIndicators(lamps: Shape, form: BodyForm): void {
  const half = form.dimensions.width / 2;
  const { sideStart, sideEnd, tail } = form.girth;
  const amber = { colour: AMBER_LENS, lamp: "left" } as const;
  const wing = form.girthAt(form.canopy(0, 1)[0] + 0.02);
  const first = lamps.uvs.length;
  onBothSides([lamps], () => {
    addPatch(lamps, form, {
      ...amber,
      from: lerp(0.47 * half, sideStart + 0.1, 0.55),
      to: sideStart + 0.06,
      start: [0.765, 0.875],
      end: [0.79, 0.875],
      round: [0.3, 0.6],
      layer: 3,
    });
    addPatch(lamps, form, {
      ...amber,
      from: lerp(tail - 0.42 * half, sideEnd, 0.33),
      to: sideEnd + 0.08,
      start: [0.732, 0.777],
      end: [0.752, 0.787],
      layer: 2,
    });
    addPatch(lamps, form, {
      ...amber,
      from: wing - 0.035,
      to: wing + 0.035,
      start: [0.73, 0.76],
      round: [0.5, 0.5],
      layer: 2,
    });
  });
  for (let i = (first + lamps.uvs.length) / 2; i < lamps.uvs.length; i += 2) lamps.uvs[i] = lampUv("right")[0];
}

function addDoors({ paint, trim }: Exterior, form: BodyForm, arches: readonly Arch[], colour: Colour): void {
  const hinge = form.girthAt(form.rail(0, 0)[0]);
  const middle = form.girthAt(form.centrePillar);
  const end = form.girthAt(form.rail(1, 0)[0] + 0.02);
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
  onBothSides([paint, trim, chrome, lamps], () => {
    addNose(exterior, form);
    addTail(exterior, form);
    addDoors(exterior, form, archesOf(vehicle), colourOf(vehicle.styling.paint));
    addBonnetSeam(trim, form);
  });
  addIndicators(lamps, form);
  const highBrake: Surface = (u, v) =>
    plus(form.canopy(ROOF_REAR + lerp(0.006, 0.017, v), lerp(-0.28, 0.28, u)), UP, 0.004);
  addSheet(lamps, { at: highBrake, us: 4, vs: 1, colour: DARK_RED_LENS, facing: UP, uv: () => lampUv("highBrake") });
  addLens(chrome, form, [0, 0.77], 0.045, 4, "none", CHROME);
  addWipers(trim, form);
  addPlate(exterior, form.wall(0, 0.43), FORWARD);
  addPlate(exterior, offWall(form, form.girth.tail, 0.665, 0.002), BACKWARD);
  if (vehicle.styling.roofSign) addRoofSign(exterior, form);
}
