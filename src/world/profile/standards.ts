/** How roughness is rated. The ground is built to the same definitions by which it is measured. */

export const ISO_CLASSES = ["A", "B", "C", "D", "E", "F", "G", "H"] as const;
export type IsoClass = (typeof ISO_CLASSES)[number];

/** ISO 8608 rates a profile by its density G(n) = G₀·(n/reference)^−waviness between these frequencies, cycles/m. */
export const ISO_BAND = { low: 0.011, reference: 0.1, high: 2.83, waviness: 2 } as const;

const CLASS_A_LEVEL = 16e-6;

/** G₀ in the middle of a class, m³. Each class is four times the one before. */
export function classLevel(isoClass: IsoClass): number {
  return CLASS_A_LEVEL * (1 << (2 * ISO_CLASSES.indexOf(isoClass)));
}

/** G₀ at which a class ends and the next begins, m³. */
export function classEnd(isoClass: IsoClass): number {
  return 2 * classLevel(isoClass);
}

/** The longest wavelength that counts in a proving ground's RMS, m. */
export const USUAL_CUTOFF = 18;

/**
 * What detrending keeps of a wave's height. It is a fourth-order Butterworth high-pass, run both ways, and tuned to pass
 * half the power at the cutoff.
 */
export function detrendingGain(wavelength: number, cutoff: number): number {
  const square = (wavelength * wavelength) / (cutoff * cutoff);
  const fourth = square * square;
  return 1 / (1 + (Math.SQRT2 - 1) * fourth * fourth);
}
