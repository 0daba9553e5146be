/** Where a mirror is shown when it lies outside the screens. */
import type { MirrorName } from "../../world/vehicle/cabin.ts";
import type { Pane, Viewport } from "../screens/rig.ts";

/** The most that an inset takes of its pane's width and height. */
const LARGEST = { door: { width: 0.3, height: 0.27 }, inside: { width: 0.34, height: 0.14 } };

/** From the pane's edges, as a share of its shorter side. */
const MARGIN = 0.02;

/**
 * The door mirrors go in the picture's lower corners, over the doors and the dashboard. The inside one goes in the
 * centre pane's upper right corner, over the roof and the sky. `shape` is the inset's width over its height.
 */
export function insetViewport(name: MirrorName, panes: readonly Pane[], shape: number): Viewport {
  const { viewport } = panes[{ left: 0, inside: panes.length >> 1, right: panes.length - 1 }[name]];
  const largest = name === "inside" ? LARGEST.inside : LARGEST.door;
  const width = Math.ceil(Math.min(largest.width * viewport.width, largest.height * viewport.height * shape));
  const height = Math.ceil(width / shape);
  const margin = Math.round(MARGIN * Math.min(viewport.width, viewport.height));
  return {
    left: viewport.left + (name === "left" ? margin : viewport.width - width - margin),
    bottom: name === "inside" ? viewport.height - height - margin : margin,
    width,
    height,
  };
}
