/** Soils by Bekker and Wong: their file, the bed that a scene lays of each, and their closed forms. */
import * as z from "zod";
import { pow, tan } from "../../../math/portable.ts";
import { header, quantity } from "../../parameters/fields.ts";
import { SOFT_SURFACES, surfaceCode, type SoftSurface } from "../surfaces.ts";
import { MAX_RUT_DEPTH } from "./ruts.ts";

export const soilSchema = z
  .strictObject({
    ...header("soil"),
    sinkageExponent: quantity("1", 0.1, 3, "Bekker's n"),
    cohesiveModulus: quantity("N/m^(n+1)", 0, 1e8, "Bekker's kc"),
    frictionalModulus: quantity("N/m^(n+2)", 1e3, 1e9, "Bekker's kφ"),
    cohesion: quantity("Pa", 0, 2e5, "Shear strength without pressure, c"),
    frictionAngle: quantity("rad", 0, 1.1, "Angle of internal friction, φ"),
    shearModulus: quantity("m", 0.002, 0.2, "Janosi's K: the displacement over which shear builds up"),
  })
  .describe("A soil");

export type Soil = z.infer<typeof soilSchema>;

const USUAL_BEDS: Record<SoftSurface, [soil: string, depth: number]> = {
  sand: ["dry-sand", 0.5],
  loam: ["sandy-loam", 0.3],
  clay: ["clayey-soil", 0.3],
  snow: ["snow-us", 0.15],
  regolith: ["mars-simulant", 0.5],
};

type BedSchema = z.ZodPrefault<z.ZodObject<{ soil: z.ZodDefault<z.ZodString>; depth: z.ZodDefault<z.ZodNumber> }>>;

function bedSchema(surface: SoftSurface): BedSchema {
  const [soil, depth] = USUAL_BEDS[surface];
  return z
    .strictObject({
      soil: z.string().default(soil).describe("A shipped soil's id, or a path"),
      depth: quantity("m", 0, MAX_RUT_DEPTH, "Down to the firm base").default(depth),
    })
    .prefault({});
}

export const bedsSchema = z
  .strictObject(
    Object.fromEntries(SOFT_SURFACES.map((surface) => [surface, bedSchema(surface)])) as Record<SoftSurface, BedSchema>,
  )
  .describe("The soil of each soft surface, and its depth");

export type Soils = Partial<Record<SoftSurface, Soil>>;

export interface SoilBed {
  soil: Soil;
  depth: number;
  tanFriction: number;
}

/** By surface code. */
export function soilBeds(beds: z.infer<typeof bedsSchema>, soils: Soils): (SoilBed | undefined)[] {
  const byCode: (SoilBed | undefined)[] = Array.from({ length: surfaceCode(SOFT_SURFACES[0]) });
  for (const surface of SOFT_SURFACES) {
    const soil = soils[surface];
    byCode[surfaceCode(surface)] = soil && { soil, depth: beds[surface].depth, tanFriction: tan(soil.frictionAngle) };
  }
  return byCode;
}

function modulus(soil: Soil, width: number): number {
  return soil.cohesiveModulus / width + soil.frictionalModulus;
}

/** Pressure under a plate of width b that has sunk by z, Pa (Bekker): p = (kc/b + kφ)·zⁿ. */
export function bearingPressure(soil: Soil, width: number, sinkage: number): number {
  return modulus(soil, width) * pow(sinkage, soil.sinkageExponent);
}

/** The inverse of the above. */
export function sinkageUnder(soil: Soil, width: number, pressure: number): number {
  return pow(pressure / modulus(soil, width), 1 / soil.sinkageExponent);
}

/** Work that presses a square metre down by z, J/m²: ∫p dz = p·z/(n + 1). */
export function compactionWork(soil: Soil, width: number, sinkage: number): number {
  return (bearingPressure(soil, width, sinkage) * sinkage) / (soil.sinkageExponent + 1);
}
