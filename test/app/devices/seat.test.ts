import { describe, expect, it } from "vitest";
import { keyboardDrive } from "../keyboard-drive.ts";

const TURN = 2 * Math.PI;

describe.each(["trainer", "bmw-320i"])("the clutch keys in %s", (vehicle) => {
  it.each([
    ["gear1", 1],
    ["reverse", -1],
  ] as const)("move off in %s without a stall when the clutch key is simply let go", (gear, sign) => {
    const car = keyboardDrive(vehicle);
    car.prepare(gear);
    car.tap("handbrake");
    car.release("clutch");
    car.wait(5);
    expect(car.now.readings.engineRunning).toBe(1);
    expect(car.now.controls.clutch).toBe(0);
    expect(sign * car.now.readings.speed).toBeGreaterThan(1.2);
  });

  it.each([
    ["gear1", 1],
    ["reverse", -1],
  ] as const)("creep steadily in %s, slower than a walk, at the biting point", (gear, sign) => {
    const car = keyboardDrive(vehicle);
    car.prepare(gear);
    car.press("bite");
    car.release("clutch");
    car.tap("handbrake");
    car.wait(4);
    const speeds = car.wait(10).map((speed) => sign * speed);
    expect(Math.min(...speeds)).toBeGreaterThan(0.5);
    expect(Math.max(...speeds)).toBeLessThan(1);
    expect(Math.max(...speeds) - Math.min(...speeds)).toBeLessThan(0.03);
  });

  it("start on the test's 10% hill with no rolling back", () => {
    const car = keyboardDrive(vehicle, 0.1);
    car.prepare("gear1");
    car.press("bite");
    car.release("clutch");
    car.wait(2);
    const speeds = [...car.tap("handbrake"), ...car.wait(5)];
    expect(Math.min(...speeds)).toBeGreaterThan(-0.01);
    expect(speeds.at(-1)).toBeGreaterThan(0.3);
  });

  it("let the brake hold the car at the biting point with the engine running", () => {
    const car = keyboardDrive(vehicle);
    car.press("bite");
    car.hold("gear1", 0.5);
    car.tap("handbrake");
    expect(car.wait(3).at(-1)).toBeGreaterThan(0.5);
    expect(car.hold("brake", 5).at(-1)).toBeCloseTo(0, 2);
    expect(car.now.readings.engineRunning).toBe(1);
  });

  it("drive off with the accelerator and change up to second", () => {
    const car = keyboardDrive(vehicle);
    car.prepare("gear1");
    car.tap("handbrake");
    car.release("clutch");
    car.hold("throttle", 3);
    car.prepare("gear2");
    car.release("clutch");
    car.hold("throttle", 3);
    expect(car.now.readings).toMatchObject({ gear: 2, engineRunning: 1 });
    expect(car.now.readings.speed).toBeGreaterThan(20 / 3.6);
  });
});

describe("the lever and the switches", () => {
  it("refuse a gear while the clutch is up, and say so", () => {
    const car = keyboardDrive();
    car.hold("gear1", 1);
    expect(car.now.readings).toMatchObject({ gear: 0, engineRunning: 1 });
    expect(car.seat.baulked).toBe(true);
    car.hold("clutch", 1);
    expect(car.now.readings.gear).toBe(0);
  });

  it("step through reverse, neutral and the gears, and no further", () => {
    const car = keyboardDrive();
    car.prepare("neutral");
    const after = (action) => car.tap(action) && car.now.controls.gear;
    expect(["gearDown", "gearDown", ...Array(7).fill("gearUp"), "gear6"].map(after)).toEqual([
      -1, -1, 0, 1, 2, 3, 4, 5, 5, 5,
    ]);
  });

  it("stall against the brake with the clutch up, and restart from one tap", () => {
    const car = keyboardDrive();
    car.prepare("gear1");
    car.tap("handbrake");
    car.release("clutch");
    car.wait(4);
    car.hold("brake", 3);
    expect(car.now.readings.engineRunning).toBe(0);
    car.tap("neutral");
    car.tap("start");
    car.wait(3);
    expect(car.now.readings.engineRunning).toBe(1);
    expect(car.now.controls.starter).toBe(0);
  });

  it("put an automatic in drive without a clutch, and hold it to a creep", () => {
    const car = keyboardDrive("trainer-auto");
    car.tap("gear1");
    car.tap("handbrake");
    const speeds = car.hold("bite", 10).slice(500);
    expect(Math.min(...speeds)).toBeGreaterThan(0.5);
    expect(Math.max(...speeds)).toBeLessThan(1.1);
  });

  it("let go of everything at once, but leave the gear and the belt", () => {
    const car = keyboardDrive();
    car.prepare("gear1");
    for (const action of ["throttle", "horn", "lookLeft"] as const) car.press(action);
    car.wait(0.5);
    car.seat.take({ type: "release-all" });
    car.wait(0.01);
    expect(car.now.controls).toMatchObject({ throttle: 0, horn: 0, look: 0, gear: 1, seatbelt: 1 });
    expect(car.now.controls.clutch).toBeLessThan(1);
  });
});

describe("the steering keys", () => {
  it("turn the wheel by under 15° for a tap, and to full lock within 2 s", () => {
    const car = keyboardDrive();
    car.tap("steerLeft");
    car.wait(0.5);
    expect(car.now.readings.steeringWheel).toBeGreaterThan(0);
    expect(car.now.readings.steeringWheel).toBeLessThan((15 / 360) * TURN);
    car.hold("steerRight", 2);
    expect(car.now.controls.steering).toBe(-1);
  });

  it("hold the angle at parking speed, until the centre key is tapped", () => {
    const car = keyboardDrive();
    car.prepare("gear1");
    car.tap("handbrake");
    car.release("clutch");
    car.hold("steerLeft", 0.8);
    const { steering } = car.now.controls;
    expect(car.wait(6).at(-1)).toBeGreaterThan(1);
    expect(car.now.controls.steering).toBe(steering);
    car.tap("centre");
    car.wait(1);
    expect(car.now.controls.steering).toBe(0);
  });

  it("run back to the centre at speed, and keep a held key from spinning the car", () => {
    const car = keyboardDrive("trainer-auto");
    car.tap("gear1");
    car.tap("handbrake");
    expect(car.hold("throttle", 10).at(-1)).toBeGreaterThan(60 / 3.6);
    car.hold("steerLeft", 3);
    expect(car.now.yawRate).toBeGreaterThan(0.2);
    car.wait(3);
    expect(Math.abs(car.now.yawRate)).toBeLessThan(0.01);
    expect(car.now.readings.speed).toBeGreaterThan(30 / 3.6);
  });

  it("give a press that arrives with its release, after a slow frame, its true length", () => {
    const [prompt, late] = [keyboardDrive(), keyboardDrive()];
    prompt.hold("steerLeft", 0.3);
    prompt.wait(1);
    late.press("steerLeft");
    late.seat.take({ type: "release", action: "steerLeft", seconds: 0.3 });
    late.wait(1.3);
    expect(late.now.controls.steering).toBeGreaterThan(0.05);
    expect(late.now.controls.steering).toBe(prompt.now.controls.steering);
  });

  it("don't lose a press that is shorter than a tick", () => {
    const car = keyboardDrive();
    car.press("steerRight");
    car.release("steerRight");
    car.wait(0.1);
    expect(car.now.controls.steering).toBeLessThan(0);
  });
});
