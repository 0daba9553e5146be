import type { Action } from "../../src/app/devices/bindings.ts";
import { Seat } from "../../src/app/devices/seat.ts";
import { Drive } from "../../src/sim/drive.ts";
import { loadSetup } from "../../src/world/scene/setup.ts";
import { diskFiles } from "../../tools/host/files.ts";
import { loadHavok } from "../../tools/host/havok.ts";

const havok = await loadHavok();

/** A real drive on endless asphalt, which rises ahead by `grade`, worked through the seat's keys. */
export function keyboardDrive(vehicle = "trainer", grade = 0) {
  const set = {
    "scene.features": [],
    "scene.props": [],
    "scene.start": { x: 0, y: 0, heading: 0 },
    "scene.terrain": { surface: "asphalt", gradeEast: grade },
  };
  const setup = loadSetup(diskFiles, { scene: "proving-ground", vehicle, set });
  const drive = new Drive(setup, { havok });
  const seat = new Seat(setup.vehicle);
  const press = (action: Action) => seat.take({ type: "press", action });
  const release = (action: Action) => seat.take({ type: "release", action, seconds: 0 });

  /** Gives the speed after each tick. */
  function wait(seconds: number) {
    return Array.from({ length: Math.round(seconds * 100) }, () => {
      drive.step(seat.drive(drive.observation));
      return drive.observation.readings.speed;
    });
  }

  function hold(action: Action, seconds: number) {
    press(action);
    const speeds = wait(seconds);
    release(action);
    return speeds;
  }

  const tap = (action: Action) => hold(action, 0.08);

  /** Ends with the belt on, the gear in, the clutch still held down and the handbrake still on. */
  function prepare(gear: Action) {
    tap("belt");
    press("clutch");
    wait(0.2);
    tap(gear);
  }

  return { seat, setup, now: drive.observation, press, release, wait, hold, tap, prepare };
}
