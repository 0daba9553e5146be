/** Which cameras draw a mesh, and when. */
import type { MirrorName } from "../world/vehicle/cabin.ts";

/** Bits of Babylon's layer mask. A mesh that has no mask of its own is in all of the lowest 28. */
export const LAYER = { world: 1, interior: 2, mirrorGlass: 4 } as const;

/** The bit that one mirror's inset draws, above those that a mesh has by default. */
export const INSET_LAYER: Readonly<Record<MirrorName, number>> = { inside: 1 << 28, left: 1 << 29, right: 1 << 30 };

/**
 * Meshes are drawn in this order, held in `alphaIndex`: the opaque ones, then the see-through ones. What is near goes
 * first, so that the depth test saves shading what it hides. Paving has to follow the land, and raised ground both.
 */
export const DRAW_ORDER = {
  vehicle: 0,
  props: 1,
  land: 2,
  paving: 3,
  raised: 4,
  backdrop: 5,
  sky: 6,
  paint: 0,
} as const;
