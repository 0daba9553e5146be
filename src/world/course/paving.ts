/** Paves a course's roads, and paints their edges. */
import { fromLocal, type Placement, type Point } from "../../math/plane.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import type { Works } from "../scene/layout.ts";
import type { Corridor } from "./items.ts";
import { arrow, paintedLine, WHITE } from "./paint.ts";
import { distanceBetween, parallel, thinned } from "./path.ts";
import { VERGE } from "./plans.ts";
import type { RulePack } from "./rule-pack.ts";

/** A length of paving in the world. */
export interface Paving {
  area: Point[];
  /** Its left and right borders, in the direction of travel. */
  borders: [left: Point[], right: Point[]];
}

/** Length over which a link road meets an item's width, m. */
const TAPER = 6;
const ARROW_SPACING = 18;

export function pave(
  works: Works,
  { leftEdge, rightEdge }: Omit<Corridor, "exit">,
  lineWidth: number,
  colour: string,
): Paving {
  const left = parallel(leftEdge, VERGE);
  const right = parallel(rightEdge, -VERGE);
  const area = [...right, ...left.toReversed()];
  works.features.push({ type: "patch", outline: area, surface: "asphalt" });
  works.markings.push(
    paintedLine(parallel(leftEdge, lineWidth / 2), lineWidth, colour),
    paintedLine(parallel(rightEdge, -lineWidth / 2), lineWidth, colour),
  );
  return { area, borders: [left, right] };
}

/** A one-way road along a path. It keeps each end's width for a little, so that its borders meet the item's. */
export function paveLink(works: Works, pack: RulePack, path: Placement[], widths: [from: number, to: number]): Paving {
  const distances = [0];
  for (let i = 1; i < path.length; i++) {
    distances.push(distances[i - 1] + distanceBetween([path[i - 1].x, path[i - 1].y], [path[i].x, path[i].y]));
  }
  const length = distances[path.length - 1];
  const narrowing = (endWidth: number, fromEnd: number): number =>
    lerp(endWidth - pack.linkWidth, 0, clamp((fromEnd - VERGE) / TAPER, 0, 1));
  const edge = (side: number): Point[] => {
    const points = path.map((place, i) => {
      const width = pack.linkWidth + narrowing(widths[0], distances[i]) + narrowing(widths[1], length - distances[i]);
      return fromLocal(place, [0, (side * width) / 2]);
    });
    return thinned(points);
  };
  for (let along = length - TAPER; along > TAPER; along -= ARROW_SPACING) {
    works.markings.push(arrow(path[distances.findIndex((distance) => distance >= along)]));
  }
  return pave(works, { leftEdge: edge(1), rightEdge: edge(-1) }, pack.lineWidth, WHITE);
}
