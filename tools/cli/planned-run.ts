/** What `run` and `screenshot` share: from their options to a drive that is ready to go, with its outputs claimed. */
import { existsSync } from "node:fs";
import { readDriverFile } from "../../src/formats/driver-file.ts";
import { Drive } from "../../src/sim/drive.ts";
import { createInstructor } from "../../src/sim/instructor/instructor.ts";
import type { Driver } from "../../src/sim/observation.ts";
import { encodeRecording } from "../../src/sim/recording/recording.ts";
import { scriptedDriver } from "../../src/sim/scripted-driver.ts";
import { hostOn } from "../../src/sim/world.ts";
import { InputError } from "../../src/world/parameters/input-error.ts";
import type { Setup } from "../../src/world/scene/setup.ts";
import { restingControls, type TimedControls } from "../../src/world/vehicle/controls.ts";
import { loadHavok } from "../host/havok.ts";
import { loadAnySetup } from "../host/land.ts";
import type { CommandFiles } from "./command-files.ts";
import { simulate, ticksIn, type TimedResult } from "./headless.ts";
import { RUN_SECONDS } from "./limits.ts";
import { warn } from "./terminal.ts";

export interface RunOptions {
  vehicle?: string;
  driver: string;
  practice?: boolean;
  seconds?: number;
  seed?: number;
  traffic?: number;
  set?: Record<string, unknown>;
  record?: string;
  telemetry?: string;
  tracks?: string;
  json?: boolean;
}

export interface PlannedRun {
  drive: Drive;
  /** How long to run when the user hasn't said, s. */
  defaultSeconds: number;
  /** Simulates, and writes the outputs that the options ask for. */
  perform(seconds: number): Promise<TimedResult>;
}

const TRACK_COLUMNS = "t,id,x,y,z,yaw,speed,length,width";

/** The rows that `--driver` stands for, or nothing for the instructor. */
function readScript(files: CommandFiles, driver: string, { vehicle }: Setup): TimedControls[] | undefined {
  if (driver.toLowerCase() === "instructor") return undefined;
  if (driver.toLowerCase() === "none") return [{ t: 0, controls: restingControls() }];
  if (!/[./\\]/.test(driver) && !existsSync(driver)) {
    throw new InputError(`--driver ${driver}: give instructor, none, or the path of a CSV file.`);
  }
  const { rows, warnings } = readDriverFile(files.data.read(driver), driver, vehicle.gearbox.ratios.length);
  warnings.forEach(warn);
  return rows;
}

export async function planRun(files: CommandFiles, scene: string, options: RunOptions): Promise<PlannedRun> {
  const { vehicle, seed, practice, set } = options;
  const { setup, land, terrainPath } = await loadAnySetup({ scene, vehicle, seed, practice, set }, files.data);
  if (terrainPath) files.protect(terrainPath);
  if (options.traffic) {
    throw new InputError(
      `--traffic ${options.traffic}: "${setup.sceneId}" has no roads for traffic. Give 0, or leave it out.`,
    );
  }
  const script = readScript(files, options.driver, setup);
  const record = options.record ? files.claim("--record", options.record) : undefined;
  const telemetry = options.telemetry ? files.claim("--telemetry", options.telemetry) : undefined;
  if (options.tracks) files.claim("--tracks", options.tracks).write(`${TRACK_COLUMNS}\n`);

  const host = await hostOn(land, setup, await loadHavok());
  const drive = new Drive(setup, host);
  const driver: Driver = script ? scriptedDriver(script) : createInstructor(setup, drive.layout);
  const usualSeconds = setup.scene.exam || drive.world.goal ? RUN_SECONDS.exam : RUN_SECONDS.freeDrive;
  const scriptSeconds = Math.min(script?.at(-1)?.t ?? 0, RUN_SECONDS.most);
  return {
    drive,
    defaultSeconds: Math.max(usualSeconds, scriptSeconds),
    async perform(seconds) {
      const result = await simulate(drive, driver, ticksIn(seconds), telemetry, host.chunks);
      record?.write(encodeRecording(drive.recording()));
      return result;
    },
  };
}
