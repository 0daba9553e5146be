import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { measureProfile, type ProfilometerSettings } from "../../../src/analysis/profile/profilometer.ts";
import { routeOf } from "../../../src/analysis/profile/route.ts";
import { erdLines } from "../../../src/formats/profile/erd.ts";
import { readPathFile } from "../../../src/formats/profile/path-file.ts";
import { profileTableLines } from "../../../src/formats/profile/profile-table.ts";
import { InputError } from "../../../src/world/parameters/input-error.ts";
import { MAX_SAMPLES, samplesIn } from "../../../src/world/profile/profile.ts";
import { layOut } from "../../../src/world/scene/layout.ts";
import { loadSetup } from "../../../src/world/scene/setup.ts";
import { ChunkCache } from "../../../src/world/terrain/chunk-cache.ts";
import { generatedLand } from "../../../src/world/terrain/generated-land.ts";
import { groundLayersOf } from "../../../src/world/scene/ground-layers.ts";
import { Ground } from "../../../src/world/terrain/ground.ts";
import { CommandFiles, type Output } from "../command-files.ts";
import { print, printError, printJson, warn } from "../terminal.ts";

interface MeasureOptions extends ProfilometerSettings {
  path: string;
  output: string;
  vehicle?: string;
  set?: Record<string, unknown>;
  json?: boolean;
}

/** Between batches progress is shown, and Ctrl+C gets its turn. */
const BATCH_LINES = 200_000;

async function writeLines(output: Output, lines: Iterable<string>, samples: number): Promise<void> {
  let batch = "";
  let count = 0;
  for (const line of lines) {
    batch += `${line}\n`;
    if (++count % BATCH_LINES > 0) continue;
    output.write(batch);
    batch = "";
    printError(`Written ${Math.floor((100 * count) / samples)}%`);
    await setImmediate();
  }
  output.write(batch);
}

export async function measure(scene: string, options: MeasureOptions): Promise<void> {
  const { spacing, vehicle, set } = options;
  const ending = extname(options.output).toLowerCase();
  if (ending !== ".csv" && ending !== ".erd") {
    throw new InputError(`-o ${options.output}: end the name in .csv or .erd, which chooses the format.`);
  }
  const files = new CommandFiles();
  const setup = loadSetup(files.data, { scene, vehicle, set });
  const { path, warnings } = readPathFile(files.data.read(options.path), options.path);
  warnings.forEach(warn);
  const route = routeOf(path);
  const samples = samplesIn(route.length, spacing);
  const travel = `${options.path}: the path is ${Number(route.length.toFixed(3))} m long`;
  if (samples < 2) throw new InputError(`${travel}, which is less than one --spacing of ${spacing} m.`);
  if (samples > MAX_SAMPLES) {
    throw new InputError(`${travel}, which needs ${samples} samples. The most is ${MAX_SAMPLES}: widen --spacing.`);
  }
  const output = files.claim("-o", options.output);

  const ground = new Ground(new ChunkCache(generatedLand(setup.scene)), layOut(setup).features, groundLayersOf(setup));
  const measurement = measureProfile(ground, route, options);
  const lines = ending === ".erd" ? erdLines(measurement, setup.sceneId) : profileTableLines(measurement);
  await writeLines(output, lines, samples);
  files.finish();
  const length = Number(((samples - 1) * spacing).toFixed(6));
  const { reversals } = route;
  const tracks = measurement.tracks.length;
  if (options.json) return printJson({ length, spacing, samples, tracks, reversals });
  const turns = reversals > 0 ? `, with ${reversals} ${reversals > 1 ? "changes" : "change"} of direction` : "";
  print(`${options.output}: ${length} m of ${tracks > 1 ? "two tracks" : "one track"} in ${samples} samples${turns}`);
}
