import { defaultSeconds, manoeuvreDrive, type Manoeuvre } from "../../../src/analysis/manoeuvres.ts";
import { DEGREE } from "../../../src/math/scalar.ts";
import { InputError } from "../../../src/world/parameters/input-error.ts";
import { loadSetup } from "../../../src/world/scene/setup.ts";
import { loadHavok } from "../../host/havok.ts";
import { CommandFiles } from "../command-files.ts";
import { simulate, ticksIn } from "../headless.ts";
import { print, printJson, warn } from "../terminal.ts";

interface ManoeuvreOptions {
  vehicle: string;
  speed: number;
  /** In degrees. */
  angle: number;
  frequency?: number;
  seconds?: number;
  set?: Record<string, unknown>;
  telemetry: string;
  json?: boolean;
}

/** The share by which the speed may stray before the test is no longer one at a held speed. */
const SPEED_TOLERANCE = 0.02;

export async function manoeuvre(kind: Manoeuvre["kind"], options: ManoeuvreOptions): Promise<void> {
  const { vehicle, speed, frequency, set } = options;
  const stray = Object.keys(set ?? {}).find((path) => !path.startsWith("vehicle."));
  if (stray) throw new InputError(`--set ${stray}: a manoeuvre takes only paths that begin with "vehicle.".`);
  const files = new CommandFiles();
  const setup = loadSetup(files.data, { scene: "proving-ground", vehicle, set });
  const telemetry = files.claim("--telemetry", options.telemetry);

  const test: Manoeuvre = { kind, speed, angle: options.angle * DEGREE, frequency };
  const { drive, driver } = manoeuvreDrive(setup, test, { havok: await loadHavok() });
  const result = await simulate(drive, driver, ticksIn(options.seconds ?? defaultSeconds(test)), telemetry);
  files.finish();
  const lastSpeed = drive.observation.readings.speed;
  if (Math.abs(lastSpeed / speed - 1) > SPEED_TOLERANCE) {
    warn(`the vehicle could not hold ${speed} m/s. It ended at ${lastSpeed.toFixed(1)} m/s.`);
  }
  if (options.json) printJson(result);
  else print(`${options.telemetry}: ${kind} of ${setup.vehicleId} at ${speed} m/s, ${result.seconds.toFixed(2)} s`);
}
