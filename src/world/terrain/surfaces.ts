/** What the ground is made of. A surface's code is its place in this list. */
export const SURFACE_NAMES = ["asphalt", "concrete", "grass", "gravel", "ice"] as const;
export type SurfaceName = (typeof SURFACE_NAMES)[number];

export interface Surface {
  /** Peak friction, as a share of what the tyre has on the dry road that it was measured on. */
  grip: number;
  /** Resistance to rolling over the load, beyond the tyre's own. */
  rollingResistance: number;
}

/** Approximate handbook figures. */
export const SURFACES: Readonly<Record<SurfaceName, Surface>> = {
  asphalt: { grip: 1, rollingResistance: 0 },
  concrete: { grip: 1, rollingResistance: 0 },
  grass: { grip: 0.5, rollingResistance: 0.05 },
  gravel: { grip: 0.6, rollingResistance: 0.015 },
  ice: { grip: 0.1, rollingResistance: 0 },
};

export function surfaceCode(name: SurfaceName): number {
  return SURFACE_NAMES.indexOf(name);
}
