import { expect, it } from "vitest";
import { routeSchema, traceRoute } from "../../../src/world/scene/route.ts";

const pointsOf = (text) => text.split(" ").map((point) => point.split(",").map(Number));
const traced = (text, more = {}) => traceRoute(routeSchema.parse({ points: pointsOf(text), ...more }));

it("rounds a corner with a quarter circle, and slows for it", () => {
  const places = traced("0,0 50,0 50,50", { radius: 8, speed: 10 });
  expect(places.at(-1).along).toBeCloseTo(84 + 4 * Math.PI, 2);
  expect(Math.min(...places.map(({ speed }) => speed))).toBe(4);
});

it("shrinks bends that have no room, and closes a loop whether or not its first point is repeated", () => {
  for (const text of ["0,0 10,0 10,10 0,10", "0,0 10,0 10,10 0,10 0,0"]) {
    expect(traced(text, { loop: true }).at(-1).along).toBeCloseTo(10 * Math.PI, 1);
  }
});

it.each([
  ["0,0 5,0 5,0.1", false, /at least 0.5 m/],
  ["0,0 50,0 0,1", false, /turns back on itself/],
  ["0,0 50,0 0,0", true, /three points/],
  ["-60000,0 60000,0", false, /100 km/],
])("refuses %s", (text, loop, message) => {
  expect(routeSchema.safeParse({ points: pointsOf(text), loop }).error.issues[0].message).toMatch(message);
});
