/** The sun and the clear sky, in the world's axes. Colours are linear, with 1 about a white card in the sun. */
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { DEGREE } from "../../math/scalar.ts";
import { facing, FORWARD } from "../frames.ts";

/** Mid-afternoon: in the south-west, so that a car heading east or north has it behind. */
export const TOWARD_SUN: Readonly<Vector3> = FORWARD.applyRotationQuaternion(facing(-125 * DEGREE, 47 * DEGREE));

export const SUN_COLOUR: Readonly<Color3> = new Color3(1, 0.965, 0.85);
export const SUN_STRENGTH = 3.6;

/** What a great depth of sunlit air looks like: the horizon, and whatever fades into it. */
export const HAZE: Readonly<Color3> = new Color3(0.64, 0.75, 0.94);

/** Share of light that the air near the ground takes out over a metre. */
export const EXTINCTION = 1 / 7000;

/** Optical depth straight up, for red, green and blue. Air scatters as the inverse fourth power of the wavelength. */
const ZENITH_DEPTH = [0.075, 0.145, 0.37];

/** Dust throws light forward, into a glow around the sun. */
const AUREOLE = { anisotropy: 0.75, strength: 0.035 };

/**
 * Light scattered once along a line of sight: haze × (1 − e^(−depth × air mass)), where the air mass grows as
 * 1 / sin(elevation). The aureole follows Henyey and Greenstein's phase function.
 */
export function skyColour(direction: Vector3): Color3 {
  const airMass = 1 / Math.max(direction.z, 1e-3);
  const [red, green, blue] = ZENITH_DEPTH.map((depth) => 1 - Math.exp(-depth * airMass));
  const g = AUREOLE.anisotropy;
  const phase = (1 - g * g) / (1 + g * g - 2 * g * direction.dot(TOWARD_SUN)) ** 1.5;
  const aureole = SUN_COLOUR.scale(AUREOLE.strength * phase * (1 - red));
  return new Color3(red, green, blue).multiplyInPlace(HAZE).addInPlace(aureole);
}
