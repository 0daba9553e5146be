/** The options of `skidpad terrain`. */
import { Option, type Command } from "commander";
import { HEIGHT_STEP, MAX_HEIGHT } from "../../src/world/terrain/store/layout.ts";
import { SURFACE_NAMES } from "../../src/world/terrain/surfaces.ts";
import { filled, numberIn } from "./arguments.ts";

const SOURCES = "a GeoTIFF, an ESRI ASCII grid, a 16-bit PNG or an OpenCRG road";

function withSourceOptions(command: Command): Command {
  return command
    .option("--cell-size <n>", "of an image without a world file, or to resample a road to", numberIn(1e-9, 1e5))
    .option("--height-scale <n>", "the height of one level of a PNG's grey (default: 1)", numberIn(1e-9, 1e3))
    .option("--height-offset <n>", "the height of a PNG's black (default: 0)", numberIn(-MAX_HEIGHT, MAX_HEIGHT))
    .option("--json", "print one JSON value and nothing else");
}

export function addTerrainCommands(program: Command): void {
  const terrain = program.command("terrain").description("import elevation data, or read heights from it");
  const importing = terrain
    .command("import")
    .description("make a chunked terrain file")
    .argument("<source>", SOURCES, filled)
    .requiredOption("-o, --output <file>", "where to save it; the usual ending is .terrain", filled)
    .addOption(new Option("--units <unit>", "of a source that doesn't state its own").choices(["m", "ft", "deg"]))
    .addOption(new Option("--height-units <unit>", "of its heights, if they differ").choices(["m", "ft"]))
    .option(
      "--height-step <m>",
      "heights are rounded to this (default: 0.001, or 0.0001 for a road)",
      numberIn(HEIGHT_STEP.least, HEIGHT_STEP.most),
    )
    .addOption(
      new Option("--surface <name>", "of the land (default: grass, or asphalt for a road)").choices(SURFACE_NAMES),
    );
  withSourceOptions(importing).action(async (source, options) =>
    (await import("./commands/terrain.ts")).importTerrain(source, options),
  );
  const sampling = terrain
    .command("sample")
    .description("print the height at each point of a table")
    .argument("<source>", `a terrain file, ${SOURCES}`, filled)
    .argument("<points.csv>", "a table of x and y, in the source's own coordinates", filled);
  withSourceOptions(sampling).action(async (source, points, options) =>
    (await import("./commands/terrain.ts")).sampleTerrain(source, points, options),
  );
}
