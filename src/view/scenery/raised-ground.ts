/** The faces of strips and discs, above the land. Where they overlap the depth test shows the highest. */
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { fromLocal, type Point } from "../../math/plane.ts";
import { clamp, lerp, valueAt } from "../../math/scalar.ts";
import type { Feature, Strip } from "../../world/terrain/features.ts";
import type { Vertex } from "./sketch.ts";

/** Flat, convex polygons, anticlockwise from outside. */
export interface RaisedFaces {
  /** What a wheel can stand on. */
  tops: Vertex[][];
  /** Sheer edges. */
  sides: Vertex[][];
}

/** How far a drawn face may lie from the true ground, m. */
const TOLERANCE = 0.004;
const MOST_STEPS = 48;

/** Returns the vertex at `height` above the land, where the feature rises by `slope` for each metre east and north. */
function vertexOn([x, y]: Point, height: number, slope: Point = [0, 0]): Vertex {
  return { position: new Vector3(x, y, height), normal: new Vector3(-slope[0], -slope[1], 1).normalize() };
}

/** Walls from the land up to an edge that runs anticlockwise, as places and heights. */
function sidesUnder(edge: readonly [Point, number][]): Vertex[][] {
  return edge.flatMap(([to, toHeight], i) => {
    const [from, fromHeight] = edge.at(i - 1)!;
    const normal = new Vector3(to[1] - from[1], from[0] - to[0], 0);
    if (fromHeight + toHeight === 0 || normal.length() === 0) return [];
    normal.normalize();
    const corners = [vertexOn(from, 0), vertexOn(to, 0), vertexOn(to, toHeight), vertexOn(from, fromHeight)];
    return [corners.map(({ position }) => ({ position, normal }))];
  });
}

/**
 * One band of a strip along one segment of its profile, between two (left, bank) edges. The height is
 * profile × bank, which twists where both change. Two triangles miss a twisted cell by a quarter of the twist, so n × n
 * cells miss by twist / 4n².
 */
function stripBand(strip: Strip, segment: number, right: Point, left: Point): Vertex[][] {
  const [from, to] = [strip.profile[segment], strip.profile[segment + 1]];
  const grade = (to[1] - from[1]) / (to[0] - from[0]);
  const fall = (left[1] - right[1]) / (left[0] - right[0]);
  const twist = Math.abs((to[1] - from[1]) * (left[1] - right[1]));
  const steps = clamp(Math.ceil(Math.sqrt(twist / (4 * TOLERANCE))), 1, MOST_STEPS);
  const corner = (i: number, j: number): Vertex => {
    const top = lerp(from[1], to[1], i / steps);
    const bank = lerp(right[1], left[1], j / steps);
    const place = fromLocal(strip, [lerp(from[0], to[0], i / steps), lerp(right[0], left[0], j / steps)]);
    return vertexOn(place, top * bank, fromLocal({ ...strip, x: 0, y: 0 }, [grade * bank, top * fall]));
  };
  const faces: Vertex[][] = [];
  for (let i = 0; i < steps; i++) {
    for (let j = 0; j < steps; j++) {
      const [a, b, c, d] = [corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)];
      if (twist === 0) faces.push([a, b, c, d]);
      else faces.push([a, b, c], [a, c, d]);
    }
  }
  return faces;
}

function stripFaces(strip: Strip): RaisedFaces {
  const { profile, shoulder } = strip;
  const half = strip.width / 2;
  const top: Point[] = [
    [-half, 1],
    [half, 1],
  ];
  const section: Point[] = shoulder > 0 ? [[-half - shoulder, 0], ...top, [half + shoulder, 0]] : top;
  const tops = profile.slice(1).flatMap((_, segment) => {
    return section.slice(1).flatMap((left, band) => stripBand(strip, segment, section[band], left));
  });
  const stations = profile.map(([along]) => along);
  const onEdge = (along: number, [left, bank]: Point): [Point, number] => {
    return [fromLocal(strip, [along, left]), valueAt(profile, along) * bank];
  };
  const edge = [
    ...stations.map((along) => onEdge(along, section[0])),
    ...section.map((across) => onEdge(stations.at(-1)!, across)),
    ...stations.toReversed().map((along) => onEdge(along, section.at(-1)!)),
    ...section.toReversed().map((across) => onEdge(stations[0], across)),
  ];
  return { tops, sides: sidesUnder(edge) };
}

/** A chord of an n-gon misses its circle by r·π² / 2n². */
function discFaces({ x, y, radius, height }: Extract<Feature, { type: "disc" }>): RaisedFaces {
  const sides = Math.max(Math.ceil(Math.PI * Math.sqrt(radius / (2 * TOLERANCE))), 32);
  const edge = Array.from({ length: sides }, (_, i): [Point, number] => {
    return [fromLocal({ x, y, heading: (2 * Math.PI * i) / sides }, [radius, 0]), height];
  });
  return { tops: [edge.map(([place]) => vertexOn(place, height))], sides: sidesUnder(edge) };
}

export function raisedFaces(feature: Extract<Feature, { type: "strip" | "disc" }>): RaisedFaces {
  return feature.type === "disc" ? discFaces(feature) : stripFaces(feature);
}
