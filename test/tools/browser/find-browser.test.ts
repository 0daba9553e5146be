import { mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { findBrowser } from "../../../tools/browser/find-browser.ts";
import { workspace } from "../../support/cli.ts";

describe("finding a browser", () => {
  it("takes the chosen one, then one on PATH, then Playwright's", () => {
    const { path } = workspace({ chosen: "", chromium: "", downloaded: "" });
    const others = [path("downloaded")];
    expect(findBrowser(others, "linux", { PATH: path(""), SKIDPAD_BROWSER: path("chosen") })).toBe(path("chosen"));
    expect(findBrowser(others, "linux", { PATH: path("") })).toBe(path("chromium"));
    expect(findBrowser(others, "linux", {})).toBe(path("downloaded"));
    expect(findBrowser([path("absent")], "linux", {})).toBeUndefined();
  });

  it("finds Edge where Windows installs it", () => {
    const { path, write } = workspace();
    mkdirSync(path("Microsoft/Edge/Application"), { recursive: true });
    write("Microsoft/Edge/Application/msedge.exe", "");
    expect(findBrowser([], "win32", { "PROGRAMFILES(X86)": path("") })).toBe(
      path("Microsoft/Edge/Application/msedge.exe"),
    );
  });

  it("does not pass over a wrong SKIDPAD_BROWSER", () => {
    const { path } = workspace({ chromium: "" });
    expect(() => findBrowser([], "linux", { PATH: path(""), SKIDPAD_BROWSER: path("absent") })).toThrow(
      "there is no program at",
    );
  });
});
