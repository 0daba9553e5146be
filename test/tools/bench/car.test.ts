import { describe, expect, it } from "vitest";
import { circle, isOnCircle } from "../../../tools/bench/circling.ts";
import { workspace } from "../../support/cli.ts";

describe("the car benchmark", () => {
  it("times both cars on the circle that their wheelbase and steering give", async () => {
    const [result] = await workspace().json("bench car");
    for (const { speed, radius } of [result.skidpad, result.jolt]) {
      expect(speed).toBeCloseTo(10, 0);
      expect(Math.abs(radius / (2.6 / Math.tan(0.1)) - 1)).toBeLessThan(0.2);
    }
    expect(result.speedRatio).toBeCloseTo(result.jolt.microsecondsPerTick / result.skidpad.microsecondsPerTick, 1);
  });

  it("does not count a car that stands or drives straight", () => {
    for (const speed of [0, 10]) {
      let x = 0;
      const advance = (ticks: number) => void (x += (speed * ticks) / 100);
      const car = { wheelbase: 2.6, advance, place: () => ({ x, y: 0, heading: 0 }), dispose() {} };
      expect(isOnCircle(car, circle(car)(1000))).toBe(false);
    }
  });
});
