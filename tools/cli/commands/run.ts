import { CommandFiles } from "../command-files.ts";
import { printResult } from "../headless.ts";
import { planRun, type RunOptions } from "../planned-run.ts";
import { warn } from "../terminal.ts";

export async function run(scene: string, options: RunOptions): Promise<void> {
  const files = new CommandFiles();
  const { drive, defaultSeconds, perform } = await planRun(files, scene, options);
  const result = await perform(options.seconds ?? defaultSeconds);
  files.finish();
  if (options.seconds === undefined && (drive.setup.scene.exam || drive.world.goal) && !drive.ended) {
    warn(
      `the ${drive.world.goal ? "route" : "exam"} had not ended after ${defaultSeconds} s. Use --seconds to run for longer.`,
    );
  }
  printResult(result, options.json);
}
