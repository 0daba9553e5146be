import { ESLint } from "eslint";
import { describe, expect, it } from "vitest";

const eslint = new ESLint();

async function brokenRules(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return [...new Set(messages.map(({ ruleId, message }) => ruleId ?? message))];
}

describe("the lint's layers", () => {
  it.each([
    ["src/math/a.ts", "../world/snapshot.ts"],
    ["src/world/scene/a.ts", "../../sim/drive.ts"],
    ["src/sim/a.ts", "../analysis/telemetry.ts"],
    ["src/sim/a.ts", "../formats/table.ts"],
    ["src/sim/a.ts", "../world/../view/view.ts"],
    ["src/sim/a.ts", "@babylonjs/core/Maths/math.vector.js"],
    ["src/sim/a.ts", "node:fs"],
    ["src/formats/a.ts", "../sim/drive.ts"],
    ["src/formats/a.ts", "path"],
    ["src/view/a.ts", "../sim/drive.ts"],
    ["src/view/a.ts", "../app/main.tsx"],
    ["src/world/a.ts", "@babylonjs/havok"],
    ["src/app/a.tsx", "../../tools/host/files.ts"],
    ["src/index.ts", "./view/view.ts"],
    ["src/elsewhere/a.ts", "../math/plane.ts"],
    ["tools/a.ts", "../src/app/bundled-files.ts"],
    ["tools/a.ts", "@babylonjs/core/scene.js"],
  ])("keep %s from %s, however it asks", async (file, target) => {
    for (const code of [`import "${target}";`, `export * from "${target}";`, `await import("${target}");`]) {
      expect(await brokenRules(file, code)).toEqual(["skidpad/layers"]);
    }
  });

  it("keep the view from the simulation's types too", async () => {
    expect(await brokenRules("src/view/a.ts", 'export type A = import("../sim/drive.ts").Drive;')).toEqual([
      "skidpad/layers",
    ]);
  });

  it.each([
    ["src/world/scene/a.ts", "../../math/plane.ts"],
    ["src/sim/a.ts", "@babylonjs/havok"],
    ["src/analysis/a.ts", "../sim/drive.ts"],
    ["src/view/a.ts", "../world/snapshot.ts"],
    ["src/view/a.ts", "@babylonjs/core/scene.js"],
    ["src/app/a.tsx", "../view/view.ts"],
    ["tools/a.ts", "node:fs"],
  ])("let %s import %s", async (file, target) => {
    expect(await brokenRules(file, `import "${target}";`)).toEqual([]);
  });

  it.each([
    ["src/sim/a.ts", "document.title"],
    ["src/formats/a.ts", "window.name"],
    ["tools/a.ts", "localStorage.length"],
    ["src/view/a.ts", "process.env"],
    ["src/formats/a.ts", "Buffer.alloc(1)"],
  ])("keep %s from using %s", async (file, expression) => {
    expect(await brokenRules(file, `export const a = ${expression};`)).toEqual(["no-restricted-globals"]);
  });
});

describe.each(["math", "world", "sim", "analysis"])("the lint's portable maths, in %s,", (layer) => {
  const file = `src/${layer}/a.ts`;

  it.each([
    "Math.sin(1)",
    "Math.hypot(3, 4)",
    "Math.pow(2, 0.5)",
    "Math.random()",
    'Math["exp"](1)',
    "Math",
    "2 ** 0.5",
  ])("refuses %s", async (expression) => {
    expect(await brokenRules(file, `export const a = ${expression};`)).toEqual(["no-restricted-syntax"]);
  });

  it.each(["Date.now()", "performance.now()", "globalThis.Math.sin(1)"])("refuses %s", async (expression) => {
    expect(await brokenRules(file, `export const a = ${expression};`)).toEqual(["no-restricted-globals"]);
  });

  it("allows what is exact", async () => {
    expect(await brokenRules(file, "export const a = Math.max(Math.sqrt(2), Math.floor(Math.PI));")).toEqual([]);
  });
});

it("lets the view use all of Math, and asks only source for return types", async () => {
  const untyped = "export function wave() { return Math.sin(performance.now()) ** 2; }";
  expect(await brokenRules("src/view/a.ts", untyped)).toEqual(["@typescript-eslint/explicit-function-return-type"]);
  expect(await brokenRules("test/a.test.ts", untyped)).toEqual([]);
  expect(await brokenRules("test/a.test.ts", "const unused = 1;")).toEqual(["@typescript-eslint/no-unused-vars"]);
});
