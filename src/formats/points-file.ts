/** A points file is a table of x and y, in the coordinates of whatever it is asked of. */
import { InputError } from "../world/parameters/input-error.ts";
import { numberReader } from "./table-numbers.ts";
import { readTable, type Column } from "./table.ts";

const MAX_FAULTS = 100;

export interface PointsFile {
  x: Float64Array;
  y: Float64Array;
  warnings: string[];
}

/** `unit` is what a heading may carry in brackets. Throws an InputError with a line for each fault. */
export function readPointsFile(text: string, file: string, unit: string): PointsFile {
  const columns: Column[] = ["x", "y"].map((name) => ({ name, unit, required: true }));
  const table = readTable(text, file, columns);
  const readNumber = numberReader(table);
  const [x, y] = columns.map(() => new Float64Array(table.rows.length));
  const faults: string[] = [];
  for (const [i, { line, cells }] of table.rows.entries()) {
    for (const [axis, values] of [x, y].entries()) {
      const value = cells[axis] === "" ? "this is empty. Every point needs both x and y." : readNumber(cells[axis]);
      if (typeof value === "number" && Number.isFinite(value)) values[i] = value;
      else
        faults.push(
          `${file}:${line}: ${columns[axis].name}: ${typeof value === "string" ? value : "this is too large."}`,
        );
    }
    if (faults.length > MAX_FAULTS) {
      faults.splice(MAX_FAULTS, Infinity, `Only the first ${MAX_FAULTS} faults are shown.`);
      break;
    }
  }
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  return { x, y, warnings: table.warnings };
}
