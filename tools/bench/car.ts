/** One car's whole tick, beside Jolt's in the same process. */
import { Drive } from "../../src/sim/drive.ts";
import { loadSetup } from "../../src/world/scene/setup.ts";
import { restingControls } from "../../src/world/vehicle/controls.ts";
import { diskFiles } from "../host/files.ts";
import { loadHavok } from "../host/havok.ts";
import { circle, CIRCLE, isOnCircle, type CirclingCar, type Round } from "./circling.ts";
import { createJoltCar } from "./jolt-car.ts";
import { median, rounded, type Measurement } from "./measurement.ts";

const WARM_UP_TICKS = 20_000;
const ROUNDS = 41;
const ROUND_TICKS = 1000;
const LEAST_SPEED_RATIO = 0.5;

async function createSkidpadCar(): Promise<CirclingCar> {
  const setup = loadSetup(diskFiles, { scene: "proving-ground", vehicle: "trainer-auto" });
  const drive = new Drive(setup, { havok: await loadHavok() });
  const controls = { ...restingControls(), gear: 1, steering: CIRCLE.steer / setup.vehicle.steering.lock };
  return {
    wheelbase: setup.vehicle.axles.front.x,
    advance(ticks, throttle) {
      controls.throttle = throttle;
      for (let i = 0; i < ticks; i++) drive.step(controls);
    },
    place: () => ({ x: drive.observation.x, y: drive.observation.y, heading: drive.observation.heading }),
    dispose: () => drive.dispose(),
  };
}

function medians(name: string, car: CirclingCar, rounds: readonly Round[]): Round {
  const stray = rounds.find((round) => !isOnCircle(car, round));
  if (stray) {
    throw new Error(
      `${name}'s car left the circle: ${rounded(stray.speed)} m/s on a radius of ${rounded(stray.radius)} m.`,
    );
  }
  const middle = (figure: keyof Round): number => rounded(median(rounds.map((round) => round[figure])));
  return { microsecondsPerTick: middle("microsecondsPerTick"), speed: middle("speed"), radius: middle("radius") };
}

export async function measureCar(): Promise<Measurement> {
  const cars = [await createSkidpadCar(), await createJoltCar()];
  const drivers = cars.map(circle);
  for (const driveOn of drivers) driveOn(WARM_UP_TICKS);
  // The two take turns, so that whatever else the machine does falls on both alike.
  const rounds = Array.from({ length: ROUNDS }, () => drivers.map((driveOn) => driveOn(ROUND_TICKS)));
  for (const car of cars) car.dispose();
  const [skidpad, jolt] = ["Skidpad", "Jolt"].map((name, i) =>
    medians(
      name,
      cars[i],
      rounds.map((pair) => pair[i]),
    ),
  );
  const speedRatio = rounded(jolt.microsecondsPerTick / skidpad.microsecondsPerTick);
  return {
    summary: `${skidpad.microsecondsPerTick} µs a tick, and Jolt ${jolt.microsecondsPerTick} µs: ${speedRatio} times Jolt's speed.`,
    target: `at least ${LEAST_SPEED_RATIO} times Jolt's speed`,
    met: speedRatio >= LEAST_SPEED_RATIO,
    figures: { speedRatio, skidpad, jolt },
  };
}
