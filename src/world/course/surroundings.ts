/** What makes a course read as a driving school: kerbs, lamps, a fence, trees and a building, all clear of the route. */
import { boundsOf, distanceToSegment, insidePolygon, type Bounds, type Point } from "../../math/plane.ts";
import { atan2, sin } from "../../math/portable.ts";
import { lerp } from "../../math/scalar.ts";
import type { Works } from "../scene/layout.ts";
import type { Prop } from "../scene/props.ts";
import { footprintOf, type Feature } from "../terrain/features.ts";
import { distanceBetween, parallel, thinned } from "./path.ts";

const KERB = { width: 0.2, height: 0.1, tolerance: 0.03 };
const LAMP = { spacing: 30, setback: 1.2, height: 8 };
const TREE = { spacing: 9, lawnSpacing: 15, clearance: 7, height: 7, spread: 1.8 };
const FENCE = { margin: 13, height: 1.6 };
const SCHOOL = { length: 34, depth: 11, height: 10.5, colour: "#e4ddcf" };
const GARAGE = { length: 18, depth: 8, height: 4.2, colour: "#b9c4cc" };

/** Lawn trees are planted only on grounds up to this size, m². */
const MAX_LAWN = 100_000;

function segmentsOf(line: readonly Point[]): [Point, Point][] {
  return line.slice(1).map((to, i) => [line[i], to]);
}

function headingOf(from: Point, to: Point): number {
  return atan2(to[1] - from[1], to[0] - from[0]);
}

function between(from: Point, to: Point, share: number): Point {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
}

/** Evenly along a line, about `spacing` apart. */
function stations(from: Point, to: Point, spacing: number): Point[] {
  const count = Math.round(distanceBetween(from, to) / spacing);
  return Array.from({ length: count }, (_, i) => between(from, to, (i + 0.5) / count));
}

function ring({ west, south, east, north }: Bounds): Point[] {
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ];
}

function isClear(outlines: readonly Point[][], [x, y]: Point, clearance: number): boolean {
  return outlines.every(
    (outline) =>
      !insidePolygon(outline, x, y) &&
      outline.every((to, i) => distanceToSegment(outline.at(i - 1) ?? to, to, x, y) > clearance),
  );
}

function kerb([from, to]: [Point, Point]): Feature {
  const profile: Point[] = [
    [0, KERB.height],
    [distanceBetween(from, to), KERB.height],
  ];
  const place = { x: from[0], y: from[1], heading: headingOf(from, to) };
  return { type: "strip", ...place, width: KERB.width, profile, shoulder: 0, surface: "concrete" };
}

/** A sine of the index stands in for chance, so that no two neighbours are alike. */
function tree([x, y]: Point, index: number): Prop {
  const vary = (rate: number): number => TREE.spread * sin(rate * index);
  return { type: "tree", x: x + vary(1.7), y: y + vary(4.1), heading: vary(2.9), height: TREE.height + vary(5.3) };
}

function lampsAlong(leftBorder: Point[]): Prop[] {
  return segmentsOf(parallel(leftBorder, LAMP.setback)).flatMap(([from, to]) =>
    stations(from, to, LAMP.spacing).map(([x, y]): Prop => {
      return { type: "lamp", x, y, heading: headingOf(from, to) - Math.PI / 2, height: LAMP.height };
    }),
  );
}

function fence([from, to]: [Point, Point]): Prop {
  const [x, y] = between(from, to, 0.5);
  return { type: "fence", x, y, heading: headingOf(from, to), length: distanceBetween(from, to), height: FENCE.height };
}

function lawnGrid({ west, south, east, north }: Bounds): Point[] {
  if ((east - west) * (north - south) > MAX_LAWN) return [];
  return stations([west, south], [west, north], TREE.lawnSpacing).flatMap((row) =>
    stations(row, [east, row[1]], TREE.lawnSpacing),
  );
}

/** `borders` are the left and right borders of the level paving, and `ends` close it off. */
export function addSurroundings(works: Works, borders: readonly [Point[], Point[]][], ends: readonly Point[][]): void {
  const built = works.features.map(footprintOf);
  const course = boundsOf(built.flat());
  const ground = boundsOf(ring(course), FENCE.margin);
  // The buildings take a strip of their own along the north side.
  const buildingLine = ground.north + SCHOOL.depth / 2;
  ground.north += SCHOOL.depth + FENCE.margin / 2;
  const schoolX = lerp(ground.west, ground.east, 0.68);
  const garageX = schoolX - SCHOOL.length;
  const treeLine = segmentsOf(ring(boundsOf(ring(ground), TREE.clearance / 2)));
  const trees = [
    ...treeLine.flatMap(([from, to]) => stations(from, to, TREE.spacing)),
    ...lawnGrid(course).filter((point) => isClear(built, point, TREE.clearance)),
  ];
  const lamps = borders.flatMap(([left]) => lampsAlong(left));
  const kerbLines = [...borders.flat(), ...ends].map((line) => thinned(line, KERB.tolerance));
  works.features.push(...kerbLines.flatMap(segmentsOf).map(kerb));
  works.props.push(
    ...lamps.filter(({ x, y }) => isClear(built, [x, y], LAMP.setback / 2)),
    ...segmentsOf(ring(ground)).map(fence),
    ...trees.map(tree),
    { type: "building", x: schoolX, y: buildingLine, heading: 0, ...SCHOOL },
    { type: "building", x: garageX, y: buildingLine, heading: 0, ...GARAGE },
  );
}
