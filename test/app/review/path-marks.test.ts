import { expect, it } from "vitest";
import { legsOf, lengthOf, placePins, poseAt } from "../../../src/app/review/path-marks.ts";
import type { Point } from "../../../src/math/plane.ts";
import type { Fault } from "../../../src/world/course/score.ts";

it("splits a path where the car changes direction, and not where it rocks at a stop", () => {
  const samples = [
    [0, 0],
    [1, 1],
    [2, -0.01],
    [3, 1],
    [2, -1],
    [1, -1],
    [1, 0.01],
  ];
  const path = samples.map(([x, speed], t) => ({ t, x, y: 0, heading: 0, speed }));
  expect(legsOf(path).map(({ isReverse, points }) => [isReverse, points.map(([x]) => x)])).toEqual([
    [false, [0, 1, 2, 3, 2]],
    [true, [2, 1, 1]],
  ]);
  expect(lengthOf(path)).toBe(5);
});

it("shows the car where its body reached a fault's place, not where the fault began", () => {
  const path = Array.from({ length: 10 }, (_, t) => ({ t, x: 0, y: -t, heading: Math.PI / 2, speed: -1 }));
  const outline: Point[] = [
    [3, 1],
    [-1, 1],
    [-1, -1],
    [3, -1],
  ];
  expect(poseAt({ t: 2, x: 0.9, y: -7 } as Fault, path, outline).t).toBe(6);
  expect(poseAt({ t: 2, x: 50, y: 0 } as Fault, path, outline).t).toBe(2);
});

it("keeps the pins of many faults at one place apart", () => {
  const pins = placePins(Array(30).fill([4, 2]), 1);
  const gaps = pins.flatMap((a, i) => pins.slice(i + 1).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])));
  expect(pins).toHaveLength(30);
  expect(Math.min(...gaps)).toBeGreaterThan(2);
});
