/** The kinds of fine roughness that a scene can name. A kind's code is its place in `roughnessNames`. */
import * as z from "zod";
import { quantity } from "../../parameters/fields.ts";
import { InputError, suggest } from "../../parameters/input-error.ts";
import { ISO_CLASSES, USUAL_CUTOFF } from "../../profile/standards.ts";

/** Longest wavelength over shortest. */
const WIDEST_BAND = 512;
const MOST_KINDS = 16;

const seed = z.int().default(1).describe("Another seed gives other bumps with the same spectrum");

const fractal = z
  .strictObject({
    type: z.literal("fractal"),
    shortest: quantity("m", 0.05, 100, "Shortest wavelength"),
    longest: quantity("m", 0.1, 1000, "Longest wavelength"),
    rms: quantity("m", 0, 2, "RMS of a straight profile, detrended at the cutoff"),
    cutoff: quantity(
      "m",
      0.1,
      10_000,
      `Left out, it is ${USUAL_CUTOFF} m, or the longest wavelength if that is longer`,
    ).optional(),
    dimension: quantity("1", 2, 3, "Fractal dimension D. A profile's spectrum falls as frequency^(2D − 7)").default(
      2.5,
    ),
    seed,
  })
  .refine(({ shortest, longest }) => longest >= 2 * shortest && longest <= WIDEST_BAND * shortest, {
    path: ["longest"],
    error: `this must be from 2 to ${WIDEST_BAND} times the shortest wavelength.`,
  })
  .refine(({ longest, cutoff = longest }) => cutoff >= longest, {
    path: ["cutoff"],
    error: "this must be no less than the longest wavelength.",
  })
  .describe("Fractional Brownian motion within a band of wavelengths");

const iso = z
  .strictObject({ type: z.literal("iso"), class: z.enum(ISO_CLASSES).describe("A is the smoothest"), seed })
  .describe("A class of ISO 8608");

const roughnessSchema = z.discriminatedUnion("type", [fractal, iso]);
export type Roughness = z.infer<typeof roughnessSchema>;

const BUILT_IN: Readonly<Record<string, Roughness | undefined>> = {
  smooth: undefined,
  ...Object.fromEntries(
    ISO_CLASSES.map((letter) => [`iso-${letter.toLowerCase()}`, { type: "iso", class: letter, seed: 1 }]),
  ),
};

export const SMOOTH = 0;

export const roughnessName = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, { error: 'a roughness is named in small letters, like "iso-c" or "washboard".' });

export const roughnessKindsSchema = z
  .record(roughnessName, roughnessSchema)
  .refine((kinds) => Object.keys(kinds).length <= MOST_KINDS, { error: `a scene may define at most ${MOST_KINDS}.` })
  .refine((kinds) => !Object.hasOwn(kinds, "smooth"), { error: '"smooth" is taken. Choose another name.' })
  .describe('Kinds of fine roughness by name, besides "smooth" and "iso-a" to "iso-h"');

/** Those that a scene defines. */
export type RoughnessKinds = z.infer<typeof roughnessKindsSchema>;

export function roughnessNames(kinds: RoughnessKinds): string[] {
  return Object.keys({ ...BUILT_IN, ...kinds });
}

export function roughnessByCode(kinds: RoughnessKinds): (Roughness | undefined)[] {
  return Object.values({ ...BUILT_IN, ...kinds });
}

/** Why a name is none of the scene's, if it isn't. */
export function roughnessFault(kinds: RoughnessKinds, name: string): string | undefined {
  const names = roughnessNames(kinds);
  return names.includes(name) ? undefined : `no roughness is called "${name.slice(0, 60)}". ${suggest(name, names)}`;
}

export function roughnessCode(kinds: RoughnessKinds, name: string): number {
  const fault = roughnessFault(kinds, name);
  if (fault) throw new InputError(fault);
  return roughnessNames(kinds).indexOf(name);
}
