import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

const FOLDER = resolve(import.meta.dirname, "../../../shared/reference");

/** The path of other people's data, which lies beside the repository and is read in place. */
export function referenceFile(...steps: string[]): string {
  if (!existsSync(FOLDER)) throw new Error(`The reference tests need the reference data in ${FOLDER}.`);
  return join(FOLDER, ...steps);
}
