/** Leaves, as cut-out pictures in shades of grey. A tree's own colour tints them. */
import type { Material } from "@babylonjs/core/Materials/material.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Texture } from "@babylonjs/core/Materials/Textures/texture.js";
import { seededRandom } from "../../math/random.ts";
import { plainMaterial, type Site } from "./shading.ts";

const TEXELS = 256;

/** Fills the gaps between leaves, so that filtering doesn't darken their edges. */
const MEAN_GREY = 190;

/** Low enough that a crown keeps its bulk when far away, where its cut-out is averaged with the gaps. */
const CUT_OFF = 0.36;

/** Draws in a unit square, y up. */
type Drawing = (context: OffscreenCanvasRenderingContext2D, random: () => number) => void;

function leaf(context: OffscreenCanvasRenderingContext2D, x: number, y: number, size: number, light: number): void {
  const grey = 255 * Math.min(light, 1);
  context.fillStyle = `rgb(${grey} ${grey} ${0.9 * grey})`;
  context.beginPath();
  context.ellipse(x, y, size, 0.55 * size, 977 * x, 0, 2 * Math.PI);
  context.fill();
}

/** A spray of twigs' worth of leaves, dense in the middle and ragged at the edge. */
export const drawSpray: Drawing = (context, random) => {
  for (let twig = 0; twig < 46; twig++) {
    const angle = 2 * Math.PI * random();
    const reach = 0.37 * Math.sqrt(random());
    const light = 0.55 + (0.35 * twig) / 46;
    for (let i = 0; i < 13; i++) {
      const x = 0.5 + reach * Math.cos(angle) + 0.17 * (random() - 0.5);
      const y = 0.5 + reach * Math.sin(angle) + 0.17 * (random() - 0.5);
      leaf(context, x, y, 0.027, light + 0.25 * (random() - 0.3));
    }
  }
};

/** A whole tree from afar, leafy nearly to the ground as at a wood's edge. Each bough is lit from above. */
export const drawFarTree: Drawing = (context, random) => {
  context.fillStyle = "rgb(80 60 60)";
  context.fillRect(0.48, 0, 0.04, 0.4);
  for (let bough = 0; bough < 70; bough++) {
    const angle = 2 * Math.PI * random();
    const reach = Math.sqrt(random());
    const up = 0.5 + 0.39 * reach * Math.sin(angle);
    const across = 0.5 + (0.46 - 0.2 * up) * reach * Math.cos(angle);
    for (let i = 0; i < 50; i++) {
      const [turn, out] = [2 * Math.PI * random(), 0.09 * Math.sqrt(random())];
      const rise = out * Math.sin(turn);
      leaf(context, across + out * Math.cos(turn), up + rise, 0.014, 0.42 + 0.4 * up + 1.7 * rise + 0.12 * random());
    }
  }
};

export function createFoliageMaterial(site: Site, draw: Drawing): Material {
  const context = new OffscreenCanvas(TEXELS, TEXELS).getContext("2d", { willReadFrequently: true })!;
  context.scale(TEXELS, TEXELS);
  draw(context, seededRandom(7));
  const { data } = context.getImageData(0, 0, TEXELS, TEXELS);
  for (let texel = 0; texel < data.length; texel += 4)
    if (data[texel + 3] === 0) data.fill(MEAN_GREY, texel, texel + 3);
  const texture = RawTexture.CreateRGBATexture(new Uint8Array(data.buffer), TEXELS, TEXELS, site.frame.scene, true);
  texture.hasAlpha = true;
  texture.wrapU = Texture.CLAMP_ADDRESSMODE;
  texture.wrapV = Texture.CLAMP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = 1;

  const material = plainMaterial(site, "foliage", 1);
  material.albedoTexture = texture;
  material.transparencyMode = PBRMaterial.PBRMATERIAL_ALPHATEST;
  material.alphaCutOff = CUT_OFF;
  material.backFaceCulling = false;
  material.metallicF0Factor = 0;
  // The normals describe the whole crown, and hold for both sides of a card.
  material.useHorizonOcclusion = false;
  material.useRadianceOcclusion = false;
  return material;
}
