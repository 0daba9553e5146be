/** The options of `skidpad terrain`. */
import { InvalidArgumentError, Option, type Command } from "commander";
import type { CodeClass } from "../../src/formats/elevation/code-map.ts";
import { suggest } from "../../src/world/parameters/input-error.ts";
import { roughnessNames } from "../../src/world/terrain/roughness/kinds.ts";
import { CODES, HEIGHT_STEP, MAX_HEIGHT } from "../../src/world/terrain/store/layout.ts";
import { SURFACE_NAMES } from "../../src/world/terrain/surfaces.ts";
import { filled, JSON_HELP, numberIn } from "./arguments.ts";

const SOURCES = "a GeoTIFF, an ESRI ASCII grid, a 16-bit PNG or an OpenCRG road";

const CELL_SIZE = numberIn(1e-9, 1e5);
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const CLASS = new RegExp(`^(${NUMBER})(?:-(${NUMBER}))?=(.+)$`);

function oneOf(names: readonly string[]): (text: string) => string {
  return (text) => {
    if (names.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`"${text}" is not known. ${suggest(text, names)}`);
  };
}

/** Reads a list such as "11=ice,41-43=dirt". */
function classesOf(names: readonly string[]): (text: string) => CodeClass[] {
  return (text) => {
    const entries = text
      .replace(/\s/g, "")
      .split(/[,;]/)
      .filter((entry) => entry !== "");
    if (entries.length < 1 || entries.length >= CODES) throw new InvalidArgumentError(`List from 1 to ${CODES - 1}.`);
    return entries.map((entry) => {
      const [, least, most = least, name] = CLASS.exec(entry) ?? [];
      if (!(Number(least) <= Number(most))) {
        throw new InvalidArgumentError(`"${entry}" is not VALUE=NAME or LEAST-MOST=NAME, such as 3=${names[1]}.`);
      }
      return { least: Number(least), most: Number(most), name: oneOf(names)(name) };
    });
  };
}

function withCodeOptions(command: Command): Command {
  const kinds = roughnessNames({});
  return command
    .option("--surface <name>", "of the land (default: grass, or asphalt for a road)", oneOf(SURFACE_NAMES))
    .option("--roughness <name>", "of the land: smooth (the default), or iso-a to iso-h", oneOf(kinds))
    .option("--traction-map <raster>", "classes that say where other surfaces lie", filled)
    .option("--traction-codes <list>", "the surface of each class, such as 11=ice,41-43=dirt", classesOf(SURFACE_NAMES))
    .option("--bumpiness-map <raster>", "classes that say where other roughness lies", filled)
    .option("--bumpiness-codes <list>", "the roughness of each class, such as 1=iso-b,2=iso-e", classesOf(kinds));
}

function withSourceOptions(command: Command): Command {
  return command
    .option("--height-scale <n>", "the height of one level of a PNG's grey (default: 1)", numberIn(1e-9, 1e3))
    .option("--height-offset <n>", "the height of a PNG's black (default: 0)", numberIn(-MAX_HEIGHT, MAX_HEIGHT))
    .option("--json", JSON_HELP);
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
    .option(
      "--cell-size <n>",
      "resample to cells of this many metres; or the size of a pixel, if an image doesn't say",
      CELL_SIZE,
    );
  withSourceOptions(withCodeOptions(importing)).action(async (source, options) =>
    (await import("./commands/terrain.ts")).importTerrain(source, options),
  );
  const sampling = terrain
    .command("sample")
    .description("print the height at each point of a table")
    .argument("<source>", `a terrain file, ${SOURCES}`, filled)
    .argument("<points.csv>", "a table of x and y, in the source's own coordinates", filled)
    .option("--cell-size <n>", "the size of a pixel, if an image doesn't say", CELL_SIZE);
  withSourceOptions(sampling).action(async (source, points, options) =>
    (await import("./commands/terrain.ts")).sampleTerrain(source, points, options),
  );
}
