/** The picture behind the needles. It is repainted only when a tell-tale, the gear or the shown speed changes. */
import type { ICanvasRenderingContext } from "@babylonjs/core/Engines/ICanvas.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { AdvancedDynamicTexture } from "@babylonjs/gui/2D/advancedDynamicTexture.js";
import { Control } from "@babylonjs/gui/2D/controls/control.js";
import { Ellipse } from "@babylonjs/gui/2D/controls/ellipse.js";
import { Rectangle } from "@babylonjs/gui/2D/controls/rectangle.js";
import { TextBlock } from "@babylonjs/gui/2D/controls/textBlock.js";
import type { Snapshot } from "../../world/snapshot.ts";
import type { Vehicle } from "../../world/vehicle/vehicle.ts";
import { steps } from "../vehicle/shape.ts";
import { CLUSTER } from "./dashboard.ts";
import { gearLabel, KMH_PER_METRE_PER_SECOND, needleAngle, revCounter, SPEEDOMETER, tellTales } from "./indications.ts";
import type { Dial, TellTale } from "./indications.ts";

/** Places on the face are in pixels from its middle, to the right and down. */
const WIDTH = 768;
export const PIXELS_PER_METRE = WIDTH / CLUSTER.width;
const HEIGHT = Math.round(CLUSTER.height * PIXELS_PER_METRE);
export const DIALS = { right: 212, down: 4, radius: 142 };

const INK = "#f4f6f8";
const FAINT_INK = "#a9b2bc";
const UNLIT = "#23272c";
const RED = "#ff3b2f";
const GREEN = "#35f06a";

const SYMBOL_GRID = 24;
const SYMBOL_STROKE = 2;
const LAMP_BODY = "M13 5C24 5 24 19 13 19Q11 12 13 5Z";
const BRAKE_DRUM = "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M3.5 6Q-1 12 3.5 18M20.5 6Q25 12 20.5 18";

/** After ISO 2575, as SVG paths on a grid of 24. */
// prettier-ignore
const SYMBOLS: Record<TellTale, { path: string; colour: string; at: [number, number]; size: number; solid?: boolean }> = {
  left: { path: "M1 12L11 3V8H22V16H11V21Z", colour: GREEN, at: [-48, -112], size: 54, solid: true },
  right: { path: "M23 12L13 3V8H2V16H13V21Z", colour: GREEN, at: [48, -112], size: 54, solid: true },
  dipped: { path: `${LAMP_BODY}M9 6L2 9M9 11L2 14M9 16L2 19`, colour: GREEN, at: [-240, 100], size: 42 },
  main: { path: `${LAMP_BODY}M9 7H2M9 12H2M9 17H2`, colour: "#3d8bff", at: [-184, 100], size: 42 },
  battery: { path: "M2 7H22V20H2ZM5 5H8M16 5H19M5 13H9M15 13H19M17 11V15", colour: RED, at: [184, 100], size: 42 },
  abs: { path: "M1 17L4 7L7 17M2 14H6M10 7V17C16 17 16 12 10 12C15 12 15 7 10 7M23 8C17 4 16 11 20 12S23 20 17 16", colour: "#ffb020", at: [240, 100], size: 42 },
  belt: { path: "M10 4a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 22V12Q7 9 12 9T17 12V22M20 6L4 19H20", colour: RED, at: [-32, 112], size: 48 },
  handbrake: { path: `${BRAKE_DRUM}M10 16V8C16 8 16 13 10 13`, colour: RED, at: [32, 112], size: 48 },
};

class TellTaleSymbol extends Control {
  private readonly path: Path2D;
  private readonly solid: boolean;

  constructor(name: TellTale) {
    super(name);
    this.path = new Path2D(SYMBOLS[name].path);
    this.solid = SYMBOLS[name].solid ?? false;
  }

  override _draw(context: ICanvasRenderingContext): void {
    const pen = context as unknown as CanvasRenderingContext2D;
    const { left, top, width } = this._currentMeasure;
    pen.save();
    pen.translate(left, top);
    pen.scale(width / SYMBOL_GRID, width / SYMBOL_GRID);
    pen.fillStyle = this.color;
    pen.strokeStyle = this.color;
    pen.lineWidth = SYMBOL_STROKE;
    pen.lineJoin = "round";
    if (this.solid) pen.fill(this.path);
    else pen.stroke(this.path);
    pen.restore();
  }
}

function put<C extends Control>(
  face: AdvancedDynamicTexture,
  control: C,
  [right, down]: number[],
  width: number,
  height: number,
): C {
  control.leftInPixels = right;
  control.topInPixels = down;
  control.widthInPixels = width;
  control.heightInPixels = height;
  face.addControl(control);
  return control;
}

function write(face: AdvancedDynamicTexture, text: string, at: number[], size: number, colour: string): TextBlock {
  const block = new TextBlock(text, text);
  block.fontFamily = "sans-serif";
  block.fontWeight = "bold";
  block.fontSizeInPixels = size;
  block.color = colour;
  return put(face, block, at, size * Math.max(3, text.length), size * 1.3);
}

function slab(colour: string): Rectangle {
  const rectangle = new Rectangle();
  rectangle.background = colour;
  rectangle.thickness = 0;
  return rectangle;
}

function addDial(face: AdvancedDynamicTexture, dial: Dial, right: number, numeralSize: number): void {
  const { radius, down } = DIALS;
  const ring = put(face, new Ellipse(), [right, down], 2 * radius, 2 * radius);
  ring.background = "#0b0d10";
  ring.color = "#9aa3ad";
  ring.thickness = 5;
  for (const value of steps(Math.round(dial.full / dial.minor), 0, dial.full)) {
    const angle = needleAngle(dial, value);
    const at = (reach: number): number[] => [right + reach * Math.sin(angle), down - reach * Math.cos(angle)];
    const count = Math.round(value / dial.minor);
    const numbered = count % Math.round(dial.major / dial.minor) === 0;
    const length = numbered ? 19 : count % 2 === 0 ? 13 : 8;
    const colour = value >= dial.red ? RED : INK;
    put(face, slab(colour), at(radius - 9 - length / 2), numbered ? 5 : 3, length).rotation = angle;
    if (numbered) write(face, value.toFixed(0), at(radius - 50), numeralSize, colour);
  }
  write(face, dial.unit, [right, down + 42], 15, FAINT_INK);
}

export interface InstrumentFace {
  texture: AdvancedDynamicTexture;
  update(snapshot: Snapshot): void;
}

export function createInstrumentFace(scene: Scene, vehicle: Vehicle): InstrumentFace {
  const face = new AdvancedDynamicTexture(
    "instruments",
    WIDTH,
    HEIGHT,
    scene,
    true,
    AdvancedDynamicTexture.TRILINEAR_SAMPLINGMODE,
  );
  put(face, slab("#15181c"), [0, 0], WIDTH, HEIGHT);
  addDial(face, revCounter(vehicle), -DIALS.right, 32);
  addDial(face, SPEEDOMETER, DIALS.right, 23);
  put(face, slab("#1d3043"), [0, -4], 124, 160).cornerRadius = 10;
  const gear = write(face, "N", [0, -42], 66, INK);
  const speed = write(face, "0", [0, 24], 46, INK);
  write(face, SPEEDOMETER.unit, [0, 60], 17, FAINT_INK);
  const symbols = (Object.keys(SYMBOLS) as TellTale[]).map((name) => {
    const { at, size } = SYMBOLS[name];
    return { name, control: put(face, new TellTaleSymbol(name), at, size, size) };
  });
  for (const { control } of symbols) control.color = UNLIT;

  // A control marks itself for repainting only when it is given a value that differs from the one it has.
  return {
    texture: face,
    update(snapshot) {
      const { readings, controls } = snapshot;
      const lit = tellTales(snapshot);
      for (const { name, control } of symbols) control.color = lit[name] ? SYMBOLS[name].colour : UNLIT;
      gear.text = controls.ignition ? gearLabel(readings.gear, vehicle.gearbox.type === "automatic") : "";
      speed.text = controls.ignition ? (Math.abs(readings.speed) * KMH_PER_METRE_PER_SECOND).toFixed(0) : "";
    },
  };
}
