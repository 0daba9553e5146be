import { Ajv2020 } from "ajv/dist/2020.js";
import { parse } from "jsonc-parser";
import { describe, expect, it } from "vitest";
import { jsonSchema } from "../../src/formats/json-schema.ts";
import { KINDS, type Kind } from "../../src/world/parameters/files.ts";
import { diskFiles } from "../../tools/host/files.ts";

const validator = (kind: Kind) => new Ajv2020({ strict: false }).compile(jsonSchema(kind));

describe("the JSON Schemas, in another program's validator", () => {
  it.each(KINDS)("accept every shipped %s file", (kind) => {
    const validate = validator(kind);
    const files = [...diskFiles.shipped(kind).values()];
    expect(files).not.toEqual([]);
    for (const file of files)
      expect([file, validate(parse(diskFiles.read(file))), validate.errors]).toEqual([file, true, null]);
  });

  it("refuse an unknown field, a missing one and a value out of range", () => {
    const validate = validator("scene");
    const scene = { $schema: "scene.schema.json", format: "skidpad-scene", version: 1, title: "Yard" };
    expect(validate(scene)).toBe(true);
    expect(validate({ ...scene, gravty: 9 })).toBe(false);
    expect(validate({ ...scene, title: undefined })).toBe(false);
    expect(validate({ ...scene, gravity: -1 })).toBe(false);
  });
});
