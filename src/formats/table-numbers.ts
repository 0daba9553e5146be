/** The numbers in a table's cells, with a decimal point or a decimal comma. */
import type { Table } from "./table.ts";

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
/** "1,250" is 1.25 in some countries and 1250 in others, and so is "1.250". */
const COULD_BE_THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const LOGICAL_VALUES = new Map([
  ["true", 1],
  ["false", 0],
]);

/** A cell's value, or else a sentence on why it has none. */
export type NumberReader = (cell: string) => number | string;

function withoutDress(cell: string): string {
  return cell.replace("−", "-").replace(/ ?%$/, "");
}

/** The marks that the table uses where they can only be decimal. Failing any, the one that goes with its separator. */
function decimalMarks({ rows, separator }: Table): string[] {
  const isClear = (cell: string): boolean => NUMBER.test(cell) && !COULD_BE_THOUSANDS.test(cell);
  const shown = [".", ","].filter((mark) =>
    rows.some(({ cells }) => cells.some((cell) => cell.includes(mark) && isClear(withoutDress(cell)))),
  );
  if (shown.length > 0) return shown;
  return separator === ";" ? [".", ","] : ["."];
}

/** Also reads what a spreadsheet makes of numbers: 50% as 0.5, and TRUE and FALSE as 1 and 0. */
export function numberReader(table: Table): NumberReader {
  const marks = decimalMarks(table);
  return (cell) => {
    const digits = withoutDress(cell);
    if (!NUMBER.test(digits))
      return LOGICAL_VALUES.get(cell.toLowerCase()) ?? `"${cell.slice(0, 40)}" is not a number.`;
    const value = Number(digits.replace(",", "."));
    if (COULD_BE_THOUSANDS.test(digits) && !marks.some((mark) => digits.includes(mark))) {
      return `"${cell}" could mean ${value} or ${digits.replace(/[.,]/, "")}. Write it without a thousands separator.`;
    }
    return cell.endsWith("%") ? value / 100 : value;
  };
}
