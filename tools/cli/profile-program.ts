/** The `profile` commands and their options. */
import { InvalidArgumentError, Option, type Command } from "commander";
import type { Band } from "../../src/analysis/profile/spectrum.ts";
import { USUAL_CUTOFF } from "../../src/world/profile/standards.ts";
import { filled, JSON_HELP, numberIn, setting } from "./arguments.ts";

/** In metres. */
const USUAL_SPACING = 0.05;
const USUAL_WHEELBASE = "1";

const PROFILE_HELP = "a profile: ERD, CSV or two plain columns";

function band(text: string): Band {
  const wavelengths = text.split(":");
  if (wavelengths.length !== 2)
    throw new InvalidArgumentError("Give two wavelengths with a colon between, as in 0.5:5.");
  const [shortest, longest] = wavelengths.map(numberIn(0.001, 10_000)).sort((a, b) => a - b);
  if (longest < 2 * shortest) throw new InvalidArgumentError("One wavelength must be at least twice the other.");
  return { low: 1 / longest, high: 1 / shortest };
}

function withAnalysisOptions(command: Command): Command {
  return command
    .option("--cutoff <m>", "the longest wavelength in the RMS", numberIn(0.1, 10_000), USUAL_CUTOFF)
    .option("--band <m:m>", "the wavelengths to fit for the class and the waviness (default: those of ISO 8608)", band)
    .option("--channel <name>", "of a file's several tracks, the one with this in its name, or this number", filled)
    .option("--report <file.html>", "write a report with plots", filled)
    .option("--json", JSON_HELP);
}

export function addProfileCommands(program: Command): void {
  const profile = program.command("profile").description("measure, analyse and compare profiles of the ground");
  profile
    .command("measure")
    .description("measure a scene's ground along a path")
    .argument("<scene>", "a shipped id, a scene file or a terrain file", filled)
    .requiredOption("--path <file.csv>", "a table with x and y, such as telemetry", filled)
    .requiredOption("-o, --output <file>", "where to save the profile: a .csv or .erd file", filled)
    .addOption(
      new Option("--coordinates <frame>", "of the path: the scene's metres, or those of a terrain file's source")
        .choices(["scene", "source"])
        .default("scene"),
    )
    .option("--spacing <m>", "between samples", numberIn(0.001, 100), USUAL_SPACING)
    .option("--track <m>", "measure two tracks this far apart (default: one, on the path)", numberIn(0, 100))
    .addOption(
      new Option("--trailer [wheelbase]", "mimic a towed trailer, which sums its pitch and roll")
        .preset(USUAL_WHEELBASE)
        .argParser(numberIn(0.01, 20)),
    )
    .option("--vehicle <vehicle>", "the vehicle that an exam's course is sized for (default: the scene's own)", filled)
    .option("--set <path=value>", "change one parameter, such as scene.terrain.gradeEast=0.1; may be repeated", setting)
    .option("--json", JSON_HELP)
    .action(async (scene, options) => (await import("./commands/profile-measure.ts")).measure(scene, options));
  withAnalysisOptions(
    profile
      .command("analyse")
      .alias("analyze")
      .description("give a profile's RMS, IRI and ISO 8608 class")
      .argument("<file>", PROFILE_HELP, filled)
      .option("--length <m>", "take only the first metres", numberIn(0.001, 1e9)),
  ).action(async (file, options) => (await import("./commands/profile-analyse.ts")).analyse(file, options));
  withAnalysisOptions(
    profile
      .command("compare")
      .description("align two profiles, and say whether one is scaled or reversed")
      .argument("<a>", PROFILE_HELP, filled)
      .argument("<b>", "the profile to lay on it", filled),
  ).action(async (a, b, options) => (await import("./commands/profile-analyse.ts")).compare(a, b, options));
}
