/** JSON Schemas of the data files, for editors and other programs. */
import * as z from "zod";
import type { Kind } from "../world/parameters/files.ts";
import { SCHEMAS } from "../world/scene/setup.ts";

/**
 * Describes a file as it is written, so fields with defaults are optional. A file that extends another holds only its
 * changes, which can't be judged without that other file: the schema lets those pass, and `skidpad check` judges them.
 */
export function jsonSchema(kind: Kind): Record<string, unknown> {
  const { $schema, $defs, ...whole } = z.toJSONSchema(SCHEMAS[kind], { io: "input" });
  const reference = { $schema: { type: "string", description: "Where an editor finds this schema" } };
  const extend = { type: "string", description: "The shipped id or the path of the file that this one changes" };
  return {
    $schema,
    title: `Skidpad ${kind} file`,
    type: "object",
    if: { required: ["extend"] },
    then: { properties: { ...reference, extend } },
    else: { ...whole, properties: { ...reference, ...whole.properties } },
    ...($defs && { $defs }),
  };
}
