/** A layer is one source of values in the parameter tree: a file, or one `--set`. */
import { findNodeAtLocation, parse, parseTree, printParseErrorCode, visit, type ParseError } from "jsonc-parser";
import type { Files } from "./files.ts";
import { InputError } from "./input-error.ts";

export type Path = readonly (string | number)[];
export type Values = Record<string, unknown>;

export interface Layer {
  /** The file, which relative references start from. Absent for values that no file holds. */
  file?: string;
  values: Values;
  /** Where a path that this layer holds is written, such as "town.json:41". */
  place(path: Path): string;
}

export const MAX_FILE_CHARACTERS = 20_000_000;
const MAX_NESTING = 32;

export function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n|\r|\n/).length;
}

const SYNTAX_FAULTS: Record<string, string> = {
  InvalidSymbol: "this is not JSON. Names and words go in straight double quotes, and decimals take a point",
  InvalidNumberFormat: "this number is malformed",
  PropertyNameExpected: "a name in double quotes should come here",
  ValueExpected: "a value should come here",
  ColonExpected: "a colon should follow the name",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: 'a "}" is missing. Is the file cut short?',
  CloseBracketExpected: 'a "]" is missing. Is the file cut short?',
  EndOfFileExpected: 'there is more text after the closing "}"',
  UnexpectedEndOfComment: "a comment is never closed",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidEscapeCharacter: "a backslash must be written twice, or as / in a path",
};

function requireShallow(text: string, file: string): void {
  let depth = 0;
  const open = (offset: number): void => {
    if (++depth <= MAX_NESTING) return;
    throw new InputError(`${file}:${lineAt(text, offset)}: the brackets nest too deeply. The limit is ${MAX_NESTING}.`);
  };
  const close = (): void => void depth--;
  visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close });
}

/** Reads JSON, with comments and trailing commas allowed. */
function parseJson(text: string, file: string): unknown {
  const errors: ParseError[] = [];
  requireShallow(text, file);
  const values: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return values;
  const cause = SYNTAX_FAULTS[printParseErrorCode(errors[0].error)] ?? "JSON does not allow this character";
  throw new InputError(`${file}:${lineAt(text, errors[0].offset)}: ${cause}${cause.endsWith("?") ? "" : "."}`);
}

export function readLayer(files: Files, file: string): Layer {
  const text = files.read(file);
  if (text.length > MAX_FILE_CHARACTERS) throw new InputError(`${file}: a data file may hold at most 20 MB.`);
  if (text.trim() === "") throw new InputError(`${file}: the file is empty.`);
  const importer = files.importers[file.slice(file.lastIndexOf(".")).toLowerCase()];
  const values = importer ? importer(text, file) : parseJson(text, file);
  if (!isValues(values)) throw new InputError(`${file}:1: a data file holds one object, in { }.`);
  if (importer) return { file, values, place: () => file };
  let tree: ReturnType<typeof parseTree>;
  const place = (path: Path): string => {
    tree ??= parseTree(text, [], { allowTrailingComma: true });
    const node = tree && findNodeAtLocation(tree, [...path]);
    return `${file}:${lineAt(text, node?.offset ?? 0)}`;
  };
  return { file, values, place };
}

/** Splits `units[7].type` or `units.7.type` into its steps. */
export function parsePath(written: string): Path {
  const steps = written.split(/[.[\]]/).filter((step) => step !== "");
  return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

export function printPath(path: Path): string {
  return path.map((step, i) => (typeof step === "number" ? `[${step}]` : i > 0 ? `.${step}` : step)).join("");
}

/** How many steps of a path exist in some values, and the value that those steps reach. */
export function follow(values: unknown, path: Path): { depth: number; value: unknown } {
  let value = values;
  let depth = 0;
  while (depth < path.length && typeof value === "object" && value !== null && Object.hasOwn(value, path[depth])) {
    value = (value as Values)[path[depth++]];
  }
  return { depth, value };
}
