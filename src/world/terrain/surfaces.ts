/** What the ground is made of, and how a tyre grips it. */

/** Surfaces that a wheel sinks into. A soil gives their forces. */
export const SOFT_SURFACES = ["sand", "loam", "clay", "snow", "regolith"] as const;

// prettier-ignore
export const FIRM_SURFACES = [
  "asphalt", "concrete", "grass", "gravel", "ice",
  "wet-asphalt", "cobbles", "wet-cobbles", "dirt", "wet-grass", "packed-snow", "wet-ice", "rock",
] as const;

/** A surface's code is its place in this list. Files hold names, never these codes. */
export const SURFACE_NAMES = [...FIRM_SURFACES, ...SOFT_SURFACES] as const;
export type SurfaceName = (typeof SURFACE_NAMES)[number];
export type SoftSurface = (typeof SOFT_SURFACES)[number];

/** A friction curve, as three factors on the curve that the tyre has on the dry road where it was measured. */
export interface Surface {
  /** On the peak. */
  grip: number;
  /** On the slope at zero slip. Loose ground gives way, so its curve rises more slowly. */
  stiffness: number;
  /** On how far the curve turns down past its peak. At 0 a locked wheel grips best, as it does on gravel. */
  fall: number;
  /** Resistance to rolling over the load, beyond the tyre's own. */
  rollingResistance: number;
}

/** Approximate handbook figures. A soft surface's hold only where its soil thins out to nothing. */
export const SURFACES: Readonly<Record<SurfaceName, Surface>> = {
  asphalt: { grip: 1, stiffness: 1, fall: 1, rollingResistance: 0 },
  concrete: { grip: 1, stiffness: 1, fall: 1, rollingResistance: 0 },
  rock: { grip: 0.85, stiffness: 0.9, fall: 0.8, rollingResistance: 0.005 },
  cobbles: { grip: 0.8, stiffness: 0.5, fall: 0.7, rollingResistance: 0.005 },
  "wet-asphalt": { grip: 0.7, stiffness: 0.9, fall: 1.1, rollingResistance: 0.002 },
  dirt: { grip: 0.68, stiffness: 0.5, fall: 0.4, rollingResistance: 0.025 },
  gravel: { grip: 0.6, stiffness: 0.45, fall: 0, rollingResistance: 0.015 },
  grass: { grip: 0.5, stiffness: 0.5, fall: 0.6, rollingResistance: 0.05 },
  "wet-cobbles": { grip: 0.4, stiffness: 0.45, fall: 0.8, rollingResistance: 0.005 },
  "wet-grass": { grip: 0.3, stiffness: 0.4, fall: 0.9, rollingResistance: 0.06 },
  "packed-snow": { grip: 0.22, stiffness: 0.4, fall: 0.7, rollingResistance: 0.015 },
  ice: { grip: 0.1, stiffness: 0.4, fall: 0.9, rollingResistance: 0 },
  "wet-ice": { grip: 0.05, stiffness: 0.3, fall: 0.6, rollingResistance: 0 },
  sand: { grip: 0.55, stiffness: 0.3, fall: 0, rollingResistance: 0 },
  loam: { grip: 0.6, stiffness: 0.3, fall: 0, rollingResistance: 0 },
  clay: { grip: 0.3, stiffness: 0.3, fall: 0, rollingResistance: 0 },
  snow: { grip: 0.3, stiffness: 0.3, fall: 0, rollingResistance: 0 },
  regolith: { grip: 0.55, stiffness: 0.3, fall: 0, rollingResistance: 0 },
};

export const SURFACE_BY_CODE: readonly Surface[] = SURFACE_NAMES.map((name) => SURFACES[name]);

export function surfaceCode(name: SurfaceName): number {
  return SURFACE_NAMES.indexOf(name);
}

export function isSoft(code: number): boolean {
  return code >= FIRM_SURFACES.length;
}
