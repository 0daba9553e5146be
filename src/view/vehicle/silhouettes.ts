/** The figures that give each style of body its shape. `body-form.ts` fits them to a vehicle's measurements. */
import type { Curve } from "../../math/scalar.ts";
import type { Vehicle } from "../../world/vehicle/vehicle.ts";
import { spline } from "./shape.ts";

/** Values of the canopy's t at which the roof starts and ends. */
export const ROOF_FRONT = 0.29;
export const ROOF_REAR = 0.78;

/**
 * The cabin's lines at a knot of t, as [x from the eye, share of the way from the deck to the roof]: the canopy's
 * middle, the canopy's edge, and the side windows' edge. Last is how far the canopy's edge is inboard of the side.
 */
interface CabinLine {
  t: number;
  middle: number[];
  edge: number[];
  window: number[];
  inboard: number;
}

export interface Silhouette {
  /**
   * How far the wall stands inside the outline at each level, m. Each is 0 at the bumpers, where the outline is met.
   * The sweep is more at the corners than in the middle, which rounds the ends.
   */
  insets: Record<"side" | "nose" | "tail" | "sweep", (level: number) => number>;
  /** The deck's height over the scuttle, m, from the tail (−1) by the eye (0) to the nose (1). */
  spine: Curve;
  /** The deck's edges are this much lower than its middle, m. */
  crown: number;
  cabin: CabinLine[];
  /** The side windows lean in by this much at the roof's height, m. */
  tumblehome: number;
  /** What the roof carries stands this far above it, m. */
  roofLoad: number;
  /** Shares of the way from the B pillar to the side windows' end: the next upright, and where the rear door ends. */
  quarter: number;
  rearDoor: number;
  /** Half the width of that upright, m. */
  quarterHalf: number;
  /** Between a tyre and its arch, m. */
  archGap: number;
  /** The levels up to which the wall is unpainted, at its ends and between the wheels. Its arches then are too. */
  cladding?: { ends: number; sills: number };
}

// prettier-ignore
const SALOON: Silhouette = {
  insets: {
    side: spline([[0, 0.05], [0.1, 0.02], [0.2, 0.017], [0.42, 0.003], [0.72, 0], [0.8, 0.004], [0.85, 0.016],
      [0.94, 0.04], [1, 0.08]]),
    nose: spline([[0, 0.07], [0.08, 0.022], [0.3, 0.004], [0.45, 0], [0.55, 0.006], [0.62, 0.028], [0.86, 0.06],
      [0.95, 0.095], [1, 0.16]]),
    tail: spline([[0, 0.1], [0.14, 0.035], [0.28, 0.004], [0.4, 0], [0.47, 0.008], [0.52, 0.042], [0.8, 0.058],
      [0.95, 0.07], [1, 0.115]]),
    sweep: spline([[0, 0.06], [0.2, 0.025], [0.4, 0.008], [0.5, 0.02], [0.7, 0.11], [1, 0.2]]),
  },
  spine: [[-1, 0.055], [-0.9, 0.092], [-0.7, 0.105], [0, 0.05], [0.53, 0.005], [0.72, -0.008], [0.86, -0.078],
    [1, -0.24]],
  crown: 0.055,
  cabin: [
    { t: 0,          middle: [1.25, 0],      edge: [1.09, 0],      window: [0.98, 0],      inboard: 0.05 },
    { t: 0.15,       middle: [0.91, 0.46],   edge: [0.78, 0.455],  window: [0.705, 0.42],  inboard: 0.042 },
    { t: ROOF_FRONT, middle: [0.56, 0.835],  edge: [0.47, 0.795],  window: [0.42, 0.73],   inboard: 0.045 },
    { t: 0.4,        middle: [0.22, 0.965],  edge: [0.18, 0.91],   window: [0.16, 0.825],  inboard: 0.06 },
    { t: 0.56,       middle: [-0.32, 1],     edge: [-0.32, 0.94],  window: [-0.32, 0.845], inboard: 0.065 },
    { t: ROOF_REAR,  middle: [-1.05, 0.86],  edge: [-0.99, 0.805], window: [-0.84, 0.73],  inboard: 0.07 },
    { t: 0.89,       middle: [-1.37, 0.48],  edge: [-1.27, 0.46],  window: [-1.08, 0.43],  inboard: 0.08 },
    { t: 1,          middle: [-1.67, 0],     edge: [-1.53, 0],     window: [-1.22, 0],     inboard: 0.09 },
  ],
  tumblehome: 0.17,
  roofLoad: 0,
  quarter: 0.66,
  rearDoor: 1,
  quarterHalf: 0.014,
  archGap: 0.055,
};

// prettier-ignore
const UTILITY: Silhouette = {
  insets: {
    side: spline([[0, 0.02], [0.1, 0.002], [0.3, 0], [0.4, 0.01], [0.8, 0.012], [0.85, 0.016], [0.94, 0.04],
      [1, 0.06]]),
    nose: spline([[0, 0.04], [0.1, 0.002], [0.2, 0], [0.3, 0.002], [0.4, 0.085], [0.9, 0.1], [0.975, 0.125],
      [1, 0.16]]),
    tail: spline([[0, 0.04], [0.1, 0.002], [0.2, 0], [0.3, 0.002], [0.4, 0.06], [0.9, 0.065], [1, 0.09]]),
    sweep: spline([[0, 0.02], [0.2, 0], [0.3, 0.002], [0.4, 0.02], [1, 0.035]]),
  },
  spine: [[-1, 0], [0, -0.005], [0.45, -0.01], [0.7, -0.065], [0.9, -0.13], [1, -0.17]],
  crown: 0.045,
  cabin: [
    { t: 0,          middle: [1.12, 0],      edge: [1.04, 0],      window: [0.96, 0],      inboard: 0.05 },
    { t: 0.15,       middle: [0.93, 0.47],   edge: [0.865, 0.465], window: [0.795, 0.43],  inboard: 0.045 },
    { t: ROOF_FRONT, middle: [0.73, 0.91],   edge: [0.68, 0.885],  window: [0.62, 0.8],    inboard: 0.045 },
    { t: 0.34,       middle: [0.55, 0.975],  edge: [0.52, 0.94],   window: [0.5, 0.83],    inboard: 0.06 },
    { t: 0.53,       middle: [-0.5, 1],      edge: [-0.5, 0.955],  window: [-0.5, 0.83],   inboard: 0.07 },
    { t: 0.735,      middle: [-1.74, 0.98],  edge: [-1.72, 0.94],  window: [-1.6, 0.82],   inboard: 0.08 },
    { t: ROOF_REAR,  middle: [-1.92, 0.85],  edge: [-1.88, 0.83],  window: [-1.71, 0.76],  inboard: 0.1 },
    { t: 0.89,       middle: [-1.97, 0.43],  edge: [-1.925, 0.43], window: [-1.75, 0.4],   inboard: 0.11 },
    { t: 1,          middle: [-2.01, 0],     edge: [-1.96, 0],     window: [-1.78, 0],     inboard: 0.11 },
  ],
  tumblehome: 0.09,
  roofLoad: 0.045,
  quarter: 0.5,
  rearDoor: 0.5,
  quarterHalf: 0.055,
  archGap: 0.1,
  cladding: { ends: 0.3, sills: 0.1 },
};

export const SILHOUETTES: Record<Vehicle["styling"]["body"], Silhouette> = { saloon: SALOON, utility: UTILITY };
