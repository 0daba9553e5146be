import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { layers } from "./tools/lint/layers.js";

/** The members of Math whose results the language fixes to the last bit. */
// prettier-ignore
const EXACT_MATH = [
  "abs", "ceil", "clz32", "floor", "fround", "imul", "max", "min", "round", "sign", "sqrt", "trunc",
  "E", "LN2", "LN10", "LOG2E", "LOG10E", "PI", "SQRT1_2", "SQRT2",
];

function banned(names, message) {
  return names.map((name) => ({ name, message }));
}

function onlyIn(environment, other) {
  return Object.keys(environment).filter((name) => !(name in other) && !(name in globals.builtin));
}

const NODE = banned(onlyIn(globals.node, globals.browser), "Only tools may use Node.");
const DOM = banned(
  [...onlyIn(globals.browser, globals.node), "navigator", "localStorage", "sessionStorage"],
  "Only view and app may use the DOM.",
);
const UNREPEATABLE = banned(
  [
    "Date",
    "Temporal",
    "performance",
    "setTimeout",
    "setInterval",
    "crypto",
    "Intl",
    "fetch",
    "WebSocket",
    "globalThis",
  ],
  "A run must give the same bits everywhere: no clock, chance, locale or I/O.",
);

const INEXACT = "This differs between JavaScript engines. Use src/math/portable.ts, or src/math/random.ts.";
const NOT_PORTABLE = [
  `MemberExpression[object.name="Math"]:not([computed=false][property.name=/^(${EXACT_MATH.join("|")})$/])`,
  // Math under another name, or taken apart, would escape the line above.
  `:not(MemberExpression) > Identifier[name="Math"]`,
  `BinaryExpression[operator="**"]`,
  `AssignmentExpression[operator="**="]`,
].map((selector) => ({ selector, message: INEXACT }));

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["{src,tools}/**/*.{ts,tsx}"],
    plugins: { skidpad: { rules: { layers } } },
    rules: {
      "skidpad/layers": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  { files: ["src/{view,app}/**"], rules: { "no-restricted-globals": ["error", ...NODE] } },
  { files: ["src/formats/**", "src/index.ts"], rules: { "no-restricted-globals": ["error", ...NODE, ...DOM] } },
  // The code that takes a picture hands functions to the page, where they run.
  { files: ["tools/**"], ignores: ["tools/picture/**"], rules: { "no-restricted-globals": ["error", ...DOM] } },
  {
    files: ["src/{math,world,sim,analysis}/**"],
    rules: {
      "no-restricted-globals": ["error", ...NODE, ...DOM, ...UNREPEATABLE],
      "no-restricted-syntax": ["error", ...NOT_PORTABLE],
    },
  },
);
