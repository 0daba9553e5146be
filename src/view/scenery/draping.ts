/** Lays faces, whose heights are given above the land, onto it. */
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { boundsOf, type Point } from "../../math/plane.ts";
import { lerp } from "../../math/scalar.ts";
import type { Ground } from "../../world/terrain/ground.ts";
import type { Detail, Vertex } from "./sketch.ts";

/** On uneven land a face is cut into squares of this side, m, or of twice that until it has no more than so many. */
const SQUARES = { side: 0.25, most: 8000 };

export interface Underlay {
  /** The ground without what is raised on it. */
  land: Ground;
  /** Whether the land is one smooth plane. */
  isEven: boolean;
}

function between(from: Vertex, to: Vertex, share: number): Vertex {
  const detail = from.detail?.map((value, i) => lerp(value, to.detail![i], share)) as Detail | undefined;
  const position = Vector3.Lerp(from.position, to.position, share);
  return { position, normal: Vector3.Lerp(from.normal, to.normal, share), detail };
}

/** The part of a convex face where `inside` is not negative. */
function partOf(face: readonly Vertex[], inside: (position: Vector3) => number): Vertex[] {
  return face.flatMap((to, i) => {
    const from = face.at(i - 1)!;
    const [before, after] = [inside(from.position), inside(to.position)];
    return [...(before * after < 0 ? [between(from, to, before / (before - after))] : []), ...(after >= 0 ? [to] : [])];
  });
}

function planOf(face: readonly Vertex[]): Point[] {
  return face.map(({ position }) => [position.x, position.y]);
}

/** Cuts along the lines of one grid, so that faces which share an edge share its new vertices too. */
function cut(face: Vertex[], side: number): Vertex[][] {
  const { west, south, east, north } = boundsOf(planOf(face), -1e-6);
  for (const [axis, low, high] of [["x", west, east] as const, ["y", south, north] as const]) {
    const line = side * Math.round((low + high) / 2 / side);
    if (line <= low || line >= high) continue;
    return [-1, 1].flatMap((sense) =>
      cut(
        partOf(face, (position) => sense * (position[axis] - line)),
        side,
      ),
    );
  }
  return [face];
}

function squareSide(face: readonly Vertex[]): number {
  const [origin, ...rest] = face.map(({ position }) => position);
  const spokes = rest.map((position) => position.subtract(origin));
  const area = spokes.slice(1).reduce((sum, spoke, i) => sum + Math.abs(spokes[i].cross(spoke).z) / 2, 0);
  const length = Math.max(...spokes.map((spoke) => spoke.length()));
  const least = Math.max(Math.sqrt(area / SQUARES.most), length / SQUARES.most, SQUARES.side);
  return 2 ** Math.ceil(Math.log2(least));
}

/** Slopes add. A sheer face stays sheer. */
export function ontoLand(land: Ground, { position, normal, detail }: Vertex): Vertex {
  const { height, normalX, normalY, normalZ } = land.at(position.x, position.y);
  const tilt = new Vector3(normalX[0], normalY[0], 0).scaleInPlace(normal.z / normalZ[0]);
  return { position: position.add(new Vector3(0, 0, height[0])), normal: tilt.addInPlace(normal).normalize(), detail };
}

/** A convex face, as convex faces that follow the land. */
export function drape({ land, isEven }: Underlay, face: Vertex[]): Vertex[][] {
  if (face.length < 3) return [];
  const parts = isEven ? [face] : cut(face, squareSide(face));
  return parts.map((part) => part.map((vertex) => ontoLand(land, vertex)));
}
