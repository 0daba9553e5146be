import { expect, it } from "vitest";
import { hintFor } from "../../../src/app/drive/hints.ts";
import { keyboardDrive } from "../keyboard-drive.ts";

it("leads a newcomer who does what each hint says to move off, and back from a stall", () => {
  const car = keyboardDrive();
  const hint = (secondsUnderWay = 0) => {
    car.wait(1);
    return hintFor(car.now, { isManual: true, baulked: car.seat.baulked, secondsUnderWay });
  };
  expect(hint()).toBe("belt");
  car.tap("belt");
  expect(hint()).toBe("firstGear");
  car.tap("gear1");
  expect(hint()).toBe("clutchFirst");
  car.press("clutch");
  car.tap("gear1");
  expect(hint()).toBe("findBite");
  car.press("bite");
  expect(hint()).toBe("findBite");
  car.release("clutch");
  expect(hint()).toBe("biting");
  car.tap("handbrake");
  expect(hint()).toBe("moving");
  expect(hint(60)).toBeUndefined();
  car.release("bite");
  car.wait(4);
  car.hold("brake", 2);
  expect(hint()).toBe("stalledInGear");
  car.tap("neutral");
  expect(hint()).toBe("start");
  car.tap("start");
  expect(hint()).toBe("firstGear");
});

it.each(["trainer", "bmw-320i"])("asks for the handbrake only once the clutch holds %s on a 10% hill", (vehicle) => {
  const car = keyboardDrive(vehicle, 0.1);
  const hint = () => hintFor(car.now, { isManual: true, baulked: false, secondsUnderWay: 60 });
  car.prepare("gear1");
  car.press("bite");
  car.release("clutch");
  while (hint() === "findBite" && car.now.tick < 500) car.wait(0.01);
  expect(hint()).toBe("biting");
  const start = car.now.x;
  car.tap("handbrake");
  for (let tick = 0; tick < 400; tick++) {
    car.wait(0.01);
    // The exam allows 5 cm of rolling back.
    expect(car.now.x - start).toBeGreaterThan(-0.05);
  }
  expect(car.now.x - start).toBeGreaterThan(0.3);
});

it("tells a driver who has released the handbrake with the clutch down to let go of it", () => {
  const car = keyboardDrive();
  car.prepare("gear1");
  car.tap("handbrake");
  expect(hintFor(car.now, { isManual: true, baulked: false, secondsUnderWay: 0 })).toBe("moveOff");
});
