/** What a tile's texel holds, in four words of 32 bits: how it is packed here, and unpacked in the shader. */
import { TEXEL_SIDE } from "./tile.ts";

const WORDS = 4;
const SHORT = 0x7fff;
const BYTE = 0xff;

/** Surfaces blend within this distance of their border, m, or within this many texels if that is more. */
const BORDER_REACH = { metres: 0.6, texels: 1.5 };

export function borderReach(texelSize: number): number {
  return Math.max(BORDER_REACH.metres, BORDER_REACH.texels * texelSize);
}

export interface Texel {
  /** Above the tile's datum, m. Only a vertex has one. */
  height: number;
  /** Of the ground without its fine roughness. */
  slopeX: number;
  slopeY: number;
  roughness: number;
  roughnessShare: number;
  /** Depth, m. */
  rut: number;
  surface: number;
  /** The surface beyond the nearest border, and the way there as a share of `borderReach`. */
  beyond: number;
  toBorder: number;
}

/** Room for a tile's texels, east and then north. */
export class Texels {
  readonly words = new Int32Array(WORDS * TEXEL_SIDE * TEXEL_SIDE);
  /** Every roughness code that has been put here. */
  readonly roughnesses = new Set<number>();
  private readonly floats = new Float32Array(this.words.buffer);

  put(index: number, texel: Texel): void {
    const { words } = this;
    const { slopeX, slopeY } = texel;
    const up = SHORT / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
    const at = WORDS * index;
    this.floats[at] = texel.height;
    words[at + 1] = (Math.round(slopeX * up) & 0xffff) | (Math.round(slopeY * up) << 16);
    words[at + 2] = Math.round(texel.roughnessShare * SHORT) | (Math.round((texel.rut * SHORT) / 2) << 16);
    words[at + 3] =
      texel.surface | (texel.beyond << 8) | (texel.roughness << 16) | (Math.round(texel.toBorder * BYTE) << 24);
    if (texel.roughnessShare > 0) this.roughnesses.add(texel.roughness);
  }
}

/** Each function takes one word of four texels, which are the corners of a cell. */
export const TEXELS_GLSL = /* glsl */ `
  vec4 lowHalves(ivec4 words) { return vec4((words << 16) >> 16) / ${SHORT}.0; }
  vec4 highHalves(ivec4 words) { return vec4(words >> 16) / ${SHORT}.0; }
  ivec4 bytesAt(ivec4 words, int place) { return (words >> (8 * place)) & ${BYTE}; }
  float borderReach(float texelSize) { return max(${BORDER_REACH.metres}, ${BORDER_REACH.texels} * texelSize); }

  struct Corners {
    vec4 slopeX, slopeY, roughnessShare, rut, toBorder;
    ivec4 surface, beyond, roughness;
  };

  Corners unpack(ivec4 a, ivec4 b, ivec4 c, ivec4 d) {
    ivec4 tilts = ivec4(a.y, b.y, c.y, d.y);
    ivec4 amounts = ivec4(a.z, b.z, c.z, d.z);
    ivec4 codes = ivec4(a.w, b.w, c.w, d.w);
    vec4 east = lowHalves(tilts);
    vec4 north = highHalves(tilts);
    vec4 steepening = inversesqrt(max(1.0 - east * east - north * north, 1e-4));
    return Corners(
      east * steepening, north * steepening,
      lowHalves(amounts), 2.0 * highHalves(amounts), vec4(bytesAt(codes, 3)) / ${BYTE}.0,
      bytesAt(codes, 0), bytesAt(codes, 1), bytesAt(codes, 2));
  }`;
