/** The shear that a contact patch draws from the soil as it slips (Janosi and Hanamoto). */
import { exp } from "../../../math/portable.ts";

const STATIONS = 8;

/** Under this exponent the closed form loses its digits, and its first-order term is used. */
const LEAST_EXPONENT = 1e-6;

/** The strength of a patch's nodes, gathered at stations of equal length from its leading edge to its trailing one. */
export class ShearPatch {
  /** m. */
  length = 0.5;
  /** Janosi's K, m. */
  modulus = 0.5;
  /** Σ c·A at each station, N. */
  private readonly cohesive = new Float64Array(STATIONS);
  /** Σ N·tan φ at each station, and the load that it was found under, N. */
  private readonly frictional = new Float64Array(STATIONS);
  private load = 0.5;

  clear(length: number, modulus: number): void {
    this.length = length;
    this.modulus = modulus;
    this.load = 0;
    this.cohesive.fill(0);
    this.frictional.fill(0);
  }

  /** Adds a node that lies `behind` the leading edge. */
  add(behind: number, area: number, pressure: number, cohesion: number, tanFriction: number): void {
    const station = Math.min(Math.floor((behind / this.length) * STATIONS), STATIONS - 1);
    this.cohesive[station] += cohesion * area;
    this.frictional[station] += pressure * area * tanFriction;
    this.load += pressure * area;
  }

  /**
   * The force at a slip i, N. At x behind the leading edge the soil has been dragged by j = i·x, and gives
   * (c + p·tan φ)·(1 − exp(−j/K)). Over a station of length ℓ from x, the exponential's mean is exp(−a·x/ℓ)·(1 − e⁻ᵃ)/a,
   * with a = i·ℓ/K. The load may have changed since the nodes were pressed.
   */
  force(slip: number, load: number): number {
    const a = (slip * this.length) / (STATIONS * this.modulus);
    const decay = exp(-a);
    const loadShare = this.load > 0 ? load / this.load : 0;
    let unmet = a < LEAST_EXPONENT ? 1 - a / 2 : (1 - decay) / a;
    let force = 0;
    for (let station = 0; station < STATIONS; station++) {
      force += (this.cohesive[station] + this.frictional[station] * loadShare) * (1 - unmet);
      unmet *= decay;
    }
    return force;
  }

  /** The force on a patch that doesn't roll, and so drags all its soil by the same j, N. */
  standingForce(dragged: number, load: number): number {
    const loadShare = this.load > 0 ? load / this.load : 0;
    let strength = 0;
    for (let i = 0; i < STATIONS; i++) strength += this.cohesive[i] + this.frictional[i] * loadShare;
    return strength * (1 - exp(-dragged / this.modulus));
  }
}
