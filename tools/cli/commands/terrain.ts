import { existsSync } from "node:fs";
import { extname } from "node:path";
import { readCodeMap, type CodeClass, type CodeMap } from "../../../src/formats/elevation/code-map.ts";
import type { SourceOptions } from "../../../src/formats/elevation/elevation.ts";
import { importElevation, type ImportOptions } from "../../../src/formats/elevation/import.ts";
import { openElevation, sampleElevation } from "../../../src/formats/elevation/sources.ts";
import { unitName } from "../../../src/formats/elevation/units.ts";
import { readPointsFile } from "../../../src/formats/points-file.ts";
import { InputError } from "../../../src/world/parameters/input-error.ts";
import type { Grid } from "../../../src/world/terrain/store/grid.ts";
import { diskSource } from "../../host/byte-source.ts";
import { CommandFiles } from "../command-files.ts";
import { shareDone } from "../share-done.ts";
import { print, printJson, warn } from "../terminal.ts";

type ReadingOptions = Omit<SourceOptions, "sidecar" | "warn"> & { json?: boolean };
type CodeKind = "traction" | "bumpiness";
type WritingOptions = ReadingOptions &
  Omit<ImportOptions, "warn" | `${CodeKind}Map`> &
  Partial<Record<`${CodeKind}Map`, string> & Record<`${CodeKind}Codes`, CodeClass[]>> & { output: string };

const HEIGHT_DECIMALS = 6;

function sourceOptions(path: string, options: ReadingOptions, files: CommandFiles): SourceOptions {
  const stem = path.slice(0, path.length - extname(path).length);
  function sidecar(ending: string): { name: string; text: string } | undefined {
    const name = [stem + ending, stem + ending.toUpperCase()].find((candidate) => existsSync(candidate));
    return name === undefined ? undefined : { name, text: files.data.read(name) };
  }
  return { ...options, sidecar, warn };
}

function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

async function codeMap(
  kind: CodeKind,
  mapOf: Grid,
  options: WritingOptions,
  files: CommandFiles,
): Promise<CodeMap | undefined> {
  const path = options[`${kind}Map`];
  const classes = options[`${kind}Codes`];
  if (!path && !classes) return undefined;
  if (!path || !classes) throw new InputError(`--${kind}-map and --${kind}-codes go together. Give both.`);
  const raster = await openElevation(diskSource(path), sourceOptions(path, { mapOf }, files));
  files.protect(path);
  return readCodeMap(raster, classes, shareDone(`Reading ${path}`));
}

export async function importTerrain(path: string, options: WritingOptions): Promise<void> {
  const files = new CommandFiles();
  const source = diskSource(path);
  files.protect(path);
  const elevation = await openElevation(source, sourceOptions(path, options, files));
  const tractionMap = await codeMap("traction", elevation.grid, options, files);
  const bumpinessMap = await codeMap("bumpiness", elevation.grid, options, files);
  const { write } = files.claim("--output", options.output);
  const summary = await importElevation(
    elevation,
    { ...options, tractionMap, bumpinessMap, warn },
    write,
    shareDone(`Importing ${path}`),
  );
  files.finish();
  if (options.json) return printJson({ file: options.output, ...summary });
  const { columns, rows, cellEast, cellNorth, lowest, highest, heightStep, bytes } = summary;
  print(`${options.output}: ${columns} × ${rows} samples, ${rounded(cellEast, 4)} × ${rounded(cellNorth, 4)} m apart`);
  print(`Heights from ${rounded(lowest, 3)} to ${rounded(highest, 3)} m, in steps of ${heightStep} m; ${bytes} bytes`);
  const listed = (table: string[]): string => table.map((name, code) => `${code} ${name}`).join(", ");
  print(`Traction codes: ${listed(summary.tractionTable)}. Bumpiness codes: ${listed(summary.bumpinessTable)}`);
}

export async function sampleTerrain(path: string, pointsPath: string, options: ReadingOptions): Promise<void> {
  const files = new CommandFiles();
  const elevation = await openElevation(diskSource(path), sourceOptions(path, options, files));
  const unit = unitName(elevation.units.plan ?? 1) ?? "m";
  const points = readPointsFile(files.data.read(pointsPath), pointsPath, unit);
  points.warnings.forEach(warn);
  const heights = await sampleElevation(elevation, points, shareDone(`Sampling ${path}`));
  if (heights.every(Number.isNaN)) {
    const { west, south } = elevation.grid;
    warn(`${path} has no height at any of these points. Its own coordinates begin at x = ${west}, y = ${south}.`);
  }
  const rows = Array.from(heights, (z, i) => ({
    x: points.x[i],
    y: points.y[i],
    z: Number.isFinite(z) ? rounded(z, HEIGHT_DECIMALS) : null,
  }));
  if (options.json) printJson(rows);
  else print(["x,y,z", ...rows.map(({ x, y, z }) => `${x},${y},${z ?? ""}`)].join("\n"));
}
