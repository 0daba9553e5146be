/** A driver file is a table of controls against time. */
import { InputError } from "../world/parameters/input-error.ts";
import {
  CONTROL_NAMES,
  CONTROL_RANGES,
  restingControls,
  type ControlRange,
  type Controls,
  type TimedControls,
} from "../world/vehicle/controls.ts";
import { numberReader } from "./table-numbers.ts";
import { readTable, type Column } from "./table.ts";

export interface DriverFile {
  rows: TimedControls[];
  warnings: string[];
}

const COLUMNS: Column[] = [{ name: "t", unit: "s", required: true }, ...CONTROL_NAMES.map((name) => ({ name }))];
const MAX_FAULTS = 100;

function timeFault(t: number, previous: number): string | undefined {
  if (t < 0 || !Number.isFinite(t)) return `${t} is not a time. Count the seconds from 0.`;
  if (t < previous) return `${t} comes after ${previous}. Put the rows in the order of time.`;
  return undefined;
}

function rangeFault(value: number, { low, high, steps }: ControlRange): string | undefined {
  const isWhole = steps === 1;
  if (value >= low && value <= high && (!isWhole || Number.isInteger(value))) return undefined;
  return `${value} is out of range. Give a ${isWhole ? "whole number" : "number"} from ${low} to ${high}.`;
}

/**
 * An empty cell keeps the value above it. `topGear` is the highest gear that the vehicle has. Throws an InputError with
 * a line for each fault.
 */
export function readDriverFile(text: string, file: string, topGear = CONTROL_RANGES.gear.high): DriverFile {
  const table = readTable(text, file, COLUMNS);
  const readNumber = numberReader(table);
  const ranges = { ...CONTROL_RANGES, gear: { ...CONTROL_RANGES.gear, high: topGear } };
  const names = table.columns.map(({ name }) => name as "t" | keyof Controls);
  const faults: string[] = [];
  const rows: TimedControls[] = [];
  for (const { line, cells } of table.rows) {
    const above = rows.at(-1) ?? { t: 0, controls: restingControls() };
    const row = { t: above.t, controls: { ...above.controls } };
    for (const [i, name] of names.entries()) {
      if (cells[i] === "" && name !== "t") continue;
      const value = cells[i] === "" ? "this is empty. Every row needs its time." : readNumber(cells[i]);
      let cause: string | undefined;
      if (typeof value === "string") {
        cause = value;
      } else if (name === "t") {
        cause = timeFault(value, above.t);
        row.t = value;
      } else {
        cause = rangeFault(value, ranges[name]);
        row.controls[name] = value;
      }
      if (cause) faults.push(`${file}:${line}: ${name}: ${cause}`);
    }
    rows.push(row);
    if (faults.length > MAX_FAULTS) {
      faults.splice(MAX_FAULTS, Infinity, `Only the first ${MAX_FAULTS} faults are shown.`);
      break;
    }
  }
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  const idle = names.length === 1 ? [`${file}: no column is a control. They are: ${CONTROL_NAMES.join(", ")}.`] : [];
  return { rows, warnings: [...table.warnings, ...idle] };
}
