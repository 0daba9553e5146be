/** Makes a terrain file of the files that a user has brought. The worker is only its wiring, so it also runs in Node. */
import { blobSource } from "../../formats/byte-sources.ts";
import type { Elevation, Progress, SourceOptions } from "../../formats/elevation/elevation.ts";
import { importElevation } from "../../formats/elevation/import.ts";
import { PNG_SIGNATURE } from "../../formats/elevation/png.ts";
import { openElevation } from "../../formats/elevation/sources.ts";
import { unitName } from "../../formats/elevation/units.ts";
import { InputError } from "../../world/parameters/input-error.ts";
import { beginsWith, type ByteSource } from "../../world/terrain/store/byte-source.ts";
import type { Grid } from "../../world/terrain/store/grid.ts";
import type { StoredTerrain } from "../storage/terrains.ts";
import { stemOf, type Delivery } from "./delivery.ts";
import { openTerrain, TERRAIN_ENDING } from "./source.ts";

/** What a source may leave unsaid. */
export interface Answers {
  units?: "m" | "ft" | "deg";
  heightUnits?: "m" | "ft";
  cellSize?: number;
  heightScale?: number;
}

export type Question = keyof Answers;

/** What has to be asked, with what the source does say. */
export interface Enquiry {
  questions: Question[];
  grid: Grid;
  unit?: Answers["units"];
}

export type Outcome =
  { type: "enquiry"; enquiry: Enquiry } | { type: "terrain"; terrain: StoredTerrain; warnings: string[] };

/** The output is handed to the browser in blobs of about this size, which it moves to the disk when they are many. */
const BLOB_BYTES = 4e6;

/** No world file or projection is longer. */
const SIDECAR_BYTES = 1e5;

/** Of several with one ending, that with the source's own name counts. */
async function sidecarsOf({ source, sidecars }: Delivery): Promise<SourceOptions["sidecar"]> {
  const read = async (file: File): Promise<{ name: string; text: string }> => {
    return { name: file.name, text: await file.slice(0, SIDECAR_BYTES).text() };
  };
  const files = await Promise.all(sidecars.map(read));
  const namesakes = files.filter(({ name }) => stemOf(name).toLowerCase() === stemOf(source.name).toLowerCase());
  return (ending) => [...namesakes, ...files].find(({ name }) => name.toLowerCase().endsWith(ending));
}

/** A source that opens only once it is given a cell size has to be asked for one. Any other fault is its own. */
async function survey(source: ByteSource, options: SourceOptions): Promise<[Elevation, Question[]]> {
  try {
    return [await openElevation(source, options), []];
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    return [await openElevation(source, { ...options, cellSize: 1 }), ["cellSize"]];
  }
}

async function enquire(source: ByteSource, options: SourceOptions): Promise<Enquiry> {
  const [{ grid, units, isImported }, questions] = await survey(source, options);
  if (isImported) return { questions: [], grid };
  const unit = units.plan === undefined ? undefined : unitName(units.plan);
  if (units.plan === undefined) questions.push("units");
  if (beginsWith(await source.read(0, PNG_SIGNATURE.length), PNG_SIGNATURE)) questions.push("heightScale");
  if (!units.height && (units.plan === undefined || unit === "ft")) questions.push("heightUnits");
  return { questions, grid, unit };
}

async function convert(elevation: Elevation, options: SourceOptions & Answers, progress: Progress): Promise<Blob> {
  const blobs: Blob[] = [];
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let held = 0;
  const write = (bytes: Uint8Array): void => {
    parts.push(bytes.slice());
    held += bytes.length;
    if (held < BLOB_BYTES) return;
    blobs.push(new Blob(parts.splice(0)));
    held = 0;
  };
  await importElevation(elevation, options, write, progress);
  return new Blob([...blobs, ...parts]);
}

/** Without `answers`, it first looks whether it has anything to ask. A fault in a file is an InputError. */
export async function importDelivery(
  delivery: Delivery,
  answers: Answers | undefined,
  progress: Progress,
): Promise<Outcome> {
  const source = blobSource(delivery.source, delivery.source.name);
  const sidecar = await sidecarsOf(delivery);
  const enquiry = answers ? undefined : await enquire(source, { sidecar, warn: () => {} });
  if (enquiry?.questions.length) return { type: "enquiry", enquiry };

  const warnings: string[] = [];
  const options = { ...answers, sidecar, warn: (message: string) => void warnings.push(message) };
  const elevation = await openElevation(source, options);
  const blob = elevation.isImported ? delivery.source : await convert(elevation, options, progress);
  const file = await openTerrain({ name: source.name, blob });
  if (elevation.isImported) await file.verify(progress);
  const { grid, cellEast, cellNorth } = file.header;
  const terrain = {
    fingerprint: file.fingerprint,
    name: stemOf(source.name) + TERRAIN_ENDING,
    blob,
    east: (grid.columns - 1) * cellEast,
    north: (grid.rows - 1) * cellNorth,
    cell: Math.max(cellEast, cellNorth),
    date: Date.now(),
  };
  return { type: "terrain", terrain, warnings };
}
