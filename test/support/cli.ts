import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

/** The built program, so `npm run build` must come first. `npm test` sees to that. */
const BIN = resolve(import.meta.dirname, "../../dist/tools/cli/main.js");

/** A folder outside the project that holds `files`, and lasts as long as the test. Objects are written as JSON. */
export function workspace(files: Record<string, string | Uint8Array | object> = {}, environment = {}) {
  const folder = mkdtempSync(join(tmpdir(), "skidpad test "));
  const children: ReturnType<typeof spawn>[] = [];
  onTestFinished(async () => {
    for (const child of children) if (child.kill()) await once(child, "exit");
    rmSync(folder, { recursive: true, force: true });
  });

  const path = (name: string) => join(folder, name);
  const write = (name: string, content: string | Uint8Array | object) => {
    const isPlain = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(path(name), isPlain ? content : JSON.stringify(content, null, 2));
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** Starts `skidpad` in the folder. The words of `line` are split at spaces. */
  function start(line: string) {
    const words = line.split(" ").filter((word) => word !== "");
    const child = spawn(process.execPath, [BIN, ...words], { cwd: folder, env: { ...process.env, ...environment } });
    children.push(child);
    const printed = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => (printed.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (printed.stderr += text));
    const done = once(child, "close").then(([code]) => ({ code: code as number | null, ...printed }));
    return { child, printed, done };
  }

  return {
    path,
    write,
    start,
    names: () => readdirSync(folder).sort(),
    bytes: (name: string) => readFileSync(path(name)),
    text: (name: string) => readFileSync(path(name), "utf8"),
    skidpad: (line: string) => start(line).done,
    /** Runs a command with `--json`, which must succeed and print nothing but JSON. */
    async json(line: string) {
      const { code, stdout, stderr } = await start(`${line} --json`).done;
      if (code !== 0) throw new Error(`skidpad ${line} exited with ${code}: ${stderr}`);
      return JSON.parse(stdout);
    },
    /** A CSV file of numbers, as an object for each row. */
    table(name: string): Record<string, number>[] {
      const [header, ...rows] = readFileSync(path(name), "utf8").trimEnd().split("\n");
      const columns = header.split(",");
      return rows.map((row) => Object.fromEntries(row.split(",").map((cell, i) => [columns[i], Number(cell)])));
    },
  };
}
