import { once } from "node:events";
import { describe, expect, it } from "vitest";
import manifest from "../../../package.json";
import { workspace } from "../../support/cli.ts";

describe("the program", () => {
  it("gives its version, and help on every command", async () => {
    const { skidpad } = workspace();
    expect(await skidpad("--version")).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
    const help = await skidpad("--help");
    expect(help.code).toBe(0);
    for (const name of ["serve", "list", "check", "run", "replay", "screenshot", "manoeuvre", "bench", "schema"]) {
      expect(help.stdout).toContain(`\n  ${name} `);
    }
    expect(await skidpad("run --help")).toMatchObject({ code: 0, stdout: expect.stringContaining("--telemetry") });
  });

  it.each([
    ["rnu s-curve", "Did you mean run?"],
    ["--port 70000", "Give a whole number from 0 to 65535"],
    ["list cars", "scenes, vehicles"],
    ["run", "missing required argument 'scene'"],
    ["run s-curve --secnds 1", "Did you mean --seconds?"],
    ["run s-curve --seconds 1,5", "with a decimal point"],
    ["run s-curve --seconds=", "Give a number"],
    ["run s-curve --record=", "It is empty"],
    ["run s-curve --set abs", "Write PATH=VALUE"],
    ["screenshot s-curve -o a.png --size 99999x1", "from 16 to 8192 pixels"],
    ["bench cat", 'Did you mean "car"?'],
  ])("refuses `%s` with exit code 2", async (line, message) => {
    const { code, stdout, stderr } = await workspace().skidpad(line);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it("is quiet when its reader closes the pipe", async () => {
    const { child, done } = workspace().start("schema vehicle");
    child.stdout.destroy();
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });

  it("lists what is shipped", async () => {
    const { json, skidpad } = workspace();
    expect(await json("list vehicles")).toContainEqual({ id: "trainer", title: "Trainer (manual)" });
    expect((await skidpad("list scenes")).stdout).toMatch(/^proving-ground +Proving ground$/m);
  });

  it("serves the app when no command is given, and says when the port is taken", async () => {
    const { start, skidpad } = workspace();
    const { child, printed, done } = start("--port 0 --no-open");
    await Promise.race([once(child.stdout, "data"), done]);
    expect(printed.stdout, printed.stderr).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\n/);
    const url = new URL(printed.stdout.trim().split(" ").at(-1)!);
    expect(await (await fetch(url)).text()).toContain("Skidpad");
    const second = await skidpad(`serve --port ${url.port} --no-open`);
    expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining("is in use") });
  });
});
