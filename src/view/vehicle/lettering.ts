/** The picture that the number plates (its lower half) and the roof sign (its upper half) show. */
import { DynamicTexture } from "@babylonjs/core/Materials/Textures/dynamicTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Styling } from "../../world/vehicle/cabin.ts";

const WIDTH = 512;
const ROW = 128;
const MARGIN = 24;
const YELLOW = "#f0c419";

export function letteringTexture(scene: Scene, { plate, roofSign }: Styling): DynamicTexture {
  const texture = new DynamicTexture("lettering", { width: WIDTH, height: 2 * ROW }, scene, true);
  const pen = texture.getContext() as CanvasRenderingContext2D;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.font = "bold 92px sans-serif";
  pen.fillStyle = YELLOW;
  pen.fillRect(0, 0, WIDTH, ROW);
  pen.fillStyle = "#b3120f";
  pen.fillText(roofSign, WIDTH / 2, 0.54 * ROW, WIDTH - 2 * MARGIN);
  // In China a driving school's plates are black on yellow, and other cars' are white on blue.
  const [ground, ink] = roofSign ? [YELLOW, "#111111"] : ["#1345a8", "#ffffff"];
  pen.fillStyle = ground;
  pen.fillRect(0, ROW, WIDTH, ROW);
  pen.fillStyle = ink;
  pen.strokeStyle = ink;
  pen.lineWidth = 4;
  pen.strokeRect(7, ROW + 7, WIDTH - 14, ROW - 14);
  pen.fillText(plate, WIDTH / 2, 1.54 * ROW, WIDTH - 2 * MARGIN);
  texture.update();
  return texture;
}
