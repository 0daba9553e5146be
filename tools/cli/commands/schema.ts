import { jsonSchema } from "../../../src/formats/json-schema.ts";
import type { Kind } from "../../../src/world/parameters/files.ts";
import { printJson } from "../terminal.ts";

export function schema(kind: Kind): void {
  printJson(jsonSchema(kind));
}
