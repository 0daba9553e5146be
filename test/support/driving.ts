import { Drive } from "../../src/sim/drive.ts";
import { loadSetup } from "../../src/world/scene/setup.ts";
import { restingControls } from "../../src/world/vehicle/controls.ts";
import { diskFiles } from "../../tools/host/files.ts";
import { loadHavok } from "../../tools/host/havok.ts";

export const host = { havok: await loadHavok() };

/** A drive on bare, endless asphalt. `scene` replaces fields of the scene, and `set` any other parameters. */
export function onAsphalt(scene = {}, vehicle = "trainer", set = {}) {
  const fields = { features: [], markings: [], props: [], terrain: { surface: "asphalt" }, start: {}, ...scene };
  const settings = Object.entries(fields).map(([name, value]) => [`scene.${name}`, value]);
  const request = { scene: "proving-ground", vehicle, set: { ...Object.fromEntries(settings), ...set } };
  return new Drive(loadSetup(diskFiles, request), host);
}

/** Runs for some seconds. `controls` are those that differ from rest, or a function of the time that gives them. */
export function run(drive, seconds, controls = {}, afterTick = () => {}) {
  for (let tick = 0; tick < Math.round(seconds * 100); tick++) {
    drive.step({ ...restingControls(), ...(typeof controls === "function" ? controls(tick / 100) : controls) });
    afterTick(drive.observation);
  }
  return drive.observation;
}

/** How far the vehicle moves on the plan, in a straight line, while it is run. */
export function distanceIn(drive, seconds, controls) {
  const { x, y } = drive.observation;
  const end = run(drive, seconds, controls);
  return Math.hypot(end.x - x, end.y - y);
}
