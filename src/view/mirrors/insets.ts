/** Where a mirror is shown when it lies outside the screens. */
import { clamp } from "../../math/scalar.ts";
import type { MirrorName } from "../../world/vehicle/cabin.ts";
import { columnOf, type Pane, type Viewport } from "../screens/rig.ts";

/** The most that an inset takes of the whole picture's width and height. */
const LARGEST = { door: { width: 0.18, height: 0.44 }, inside: { width: 0.26, height: 0.3 } };

/** Nor is it wider than this share of its own pane. */
const PANE_SHARE = 0.6;

/** From the pane's edges, as a share of its shorter side. */
const MARGIN = 0.015;

/** The column toward a bearing, or the nearest edge of the picture, with the pane that holds it. */
function columnToward(panes: readonly Pane[], bearing: number): { viewport: Viewport; column: number } {
  const pane = panes.find(({ yaw, frustum }) => bearing > yaw - Math.atan(frustum.right)) ?? panes.at(-1)!;
  return { viewport: pane.viewport, column: columnOf(pane, bearing) };
}

/**
 * The door mirrors go in the picture's lower corners, over the doors and the dashboard. The inside one hangs from the
 * upper edge, over the roof and the sky, at its own `bearing` to the left of straight ahead.
 * `shape` is the inset's width over its height. No inset crosses a bezel.
 */
export function insetViewport(name: MirrorName, panes: readonly Pane[], shape: number, bearing: number): Viewport {
  const { viewport, column } = columnToward(panes, { left: Math.PI, inside: bearing, right: -Math.PI }[name]);
  const largest = name === "inside" ? LARGEST.inside : LARGEST.door;
  const columns = panes.reduce((sum, pane) => sum + pane.viewport.width, 0);
  const room = [largest.width * columns, largest.height * viewport.height * shape, PANE_SHARE * viewport.width];
  const width = Math.ceil(Math.min(...room));
  const height = Math.ceil(width / shape);
  const margin = Math.round(MARGIN * Math.min(viewport.width, viewport.height));
  const left = clamp(column - width / 2, viewport.left + margin, viewport.left + viewport.width - width - margin);
  return { left: Math.round(left), bottom: name === "inside" ? viewport.height - height : margin, width, height };
}
