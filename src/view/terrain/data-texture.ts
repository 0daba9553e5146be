/** Textures that hold numbers, which a shader fetches texel by texel. */
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Engine } from "@babylonjs/core/Engines/engine.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import type { Scene } from "@babylonjs/core/scene.js";

const LAYOUTS = {
  float: [Constants.TEXTUREFORMAT_RGBA, Constants.TEXTURETYPE_FLOAT],
  int: [Constants.TEXTUREFORMAT_RGBA_INTEGER, Constants.TEXTURETYPE_INT],
};

/** Four numbers of 32 bits in each texel, all 0 at first. */
export function createDataTexture(scene: Scene, kind: keyof typeof LAYOUTS, width: number, height: number): RawTexture {
  const [format, type] = LAYOUTS[kind];
  return new RawTexture(null, width, height, format, scene, false, false, Constants.TEXTURE_NEAREST_SAMPLINGMODE, type);
}

export function overwrite(
  texture: RawTexture,
  data: Int32Array | Float32Array,
  [column, row]: [number, number],
  [width, height]: [number, number],
): void {
  const engine = texture.getScene()!.getEngine() as Engine;
  engine.updateTextureData(texture.getInternalTexture()!, data, column, row, width, height);
}
