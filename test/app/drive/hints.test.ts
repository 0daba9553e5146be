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
  expect(hint()).toBe("biteAndRelease");
  car.press("bite");
  car.tap("handbrake");
  expect(hint()).toBe("moveOff");
  car.release("clutch");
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
