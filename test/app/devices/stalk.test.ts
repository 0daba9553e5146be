import { expect, it } from "vitest";
import { keyboardDrive } from "../keyboard-drive.ts";

it.each([
  ["indicateLeft", "steerLeft", 1],
  ["indicateRight", "steerRight", -1],
] as const)("holds %s through a turn, and cancels it as the wheel comes back", (indicate, steer, side) => {
  const car = keyboardDrive();
  car.tap(indicate);
  car.hold(steer, 2);
  expect(car.now.controls.indicator).toBe(side);
  car.hold("centre", 1.2);
  expect(car.now.controls.indicator).toBe(0);
});

it("keeps signalling through a small correction, and through a turn the other way", () => {
  const car = keyboardDrive();
  car.tap("indicateLeft");
  car.hold("steerLeft", 0.2);
  car.hold("steerRight", 2);
  car.hold("centre", 1.2);
  expect(car.now.controls.indicator).toBe(1);
});

it("takes a press just after the stalk has sprung back as a cancel, and the next as a new signal", () => {
  const car = keyboardDrive();
  car.tap("indicateLeft");
  car.hold("steerLeft", 2);
  car.hold("centre", 1.2);
  car.tap("indicateLeft");
  expect(car.now.controls.indicator).toBe(0);
  car.tap("indicateLeft");
  expect(car.now.controls.indicator).toBe(1);
});
