/** Puts a schema's complaints in words that say what is wrong and how to mend it. */
import * as z from "zod";
import { suggest } from "./input-error.ts";
import { follow, isValues, type Path, type Values } from "./layer.ts";

export interface SchemaFault {
  path: Path;
  cause: string;
}

/** The part of a schema that governs a path. `values` decides between the options of a union. */
function schemaAt(schema: unknown, path: Path, values: unknown): z.ZodType | undefined {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional) {
    return schemaAt(schema.unwrap(), path, values);
  }
  if (schema instanceof z.ZodDiscriminatedUnion && isValues(values)) {
    const key = schema.def.discriminator;
    const chosen = schema.options.find((option) => schemaAt(option, [key], {})?.safeParse(values[key]).success);
    return schemaAt(chosen, path, values);
  }
  if (path.length === 0) return schema instanceof z.ZodType ? schema : undefined;
  const inner = (values as Values | undefined)?.[path[0]];
  if (schema instanceof z.ZodObject) return schemaAt(schema.shape[path[0]], path.slice(1), inner);
  if (schema instanceof z.ZodArray) return schemaAt(schema.element, path.slice(1), inner);
  if (schema instanceof z.ZodRecord) return schemaAt(schema.valueType, path.slice(1), inner);
  return undefined;
}

const TYPE_NAMES: Record<string, string> = {
  number: "a number",
  int: "a whole number",
  string: "text in quotes",
  boolean: "true or false",
  array: "a list in [ ]",
  tuple: "a list in [ ]",
  object: "an object in { }",
  record: "an object in { }",
};

function describe(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isValues(value)) return "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value);
}

function causeOf(issue: z.core.$ZodIssue, field: z.ZodType | undefined, value: unknown): string {
  const meta = field?.meta();
  const unit = typeof meta?.unit === "string" && meta.unit !== "1" ? ` ${meta.unit}` : "";
  if (value === undefined && issue.code !== "custom") {
    const wanted = issue.code === "invalid_value" ? `Write ${describe(issue.values[0])}` : meta?.description;
    return `this is missing.${wanted ? ` ${wanted}${unit && `, in${unit}`}.` : ""}`;
  }
  switch (issue.code) {
    case "invalid_type":
      return `this should be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${describe(value)}.`;
    case "too_small":
      if (typeof value === "number") return `${value} is too small. The least is ${issue.minimum}${unit}.`;
      return `this is too short. It needs at least ${issue.minimum} entries.`;
    case "too_big":
      if (typeof value === "number") return `${value} is too large. The most is ${issue.maximum}${unit}.`;
      return `this is too long. The limit is ${issue.maximum}.`;
    case "invalid_value":
      if (typeof issue.values[0] !== "string") return issue.message;
      return `${describe(value)} is not known. ${suggest(String(value), issue.values.map(String))}`;
    case "invalid_union":
      if (!("options" in issue) || !issue.options) return `${describe(value)} won't do. ${meta?.description ?? ""}.`;
      return `${describe(value)} is not known. ${suggest(String(value), issue.options.map(String))}`;
    default:
      return issue.message;
  }
}

export function explainIssues(issues: readonly z.core.$ZodIssue[], schema: z.ZodType, values: Values): SchemaFault[] {
  return issues.flatMap((issue): SchemaFault[] => {
    const path = issue.path as Path;
    const field = schemaAt(schema, path, values);
    if (issue.code === "unrecognized_keys") {
      const known = field instanceof z.ZodObject ? Object.keys(field.shape) : undefined;
      return issue.keys.slice(0, 100).map((key) => ({
        path: [...path, key],
        cause: `there is no such field.${known ? ` ${suggest(key, known)}` : ""}`,
      }));
    }
    // When a value has the shape of one of a union's options, the faults inside that option say more than the union's.
    const inside = issue.code === "invalid_union" && issue.errors.find((option) => option[0]?.path.length > 0);
    if (inside) {
      const nested = inside.map((inner) => ({ ...inner, path: [...path, ...inner.path] }));
      return explainIssues(nested, schema, values);
    }
    const found = follow(values, path);
    return [{ path, cause: causeOf(issue, field, found.depth === path.length ? found.value : undefined) }];
  });
}
