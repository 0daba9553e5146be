/** Where a Chrome, Edge or Chromium is installed. */
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { InputError } from "../../src/world/parameters/input-error.ts";

const COMMANDS = [
  "google-chrome-stable",
  "google-chrome",
  "microsoft-edge-stable",
  "microsoft-edge",
  "chromium",
  "chromium-browser",
];
const MAC_APPLICATIONS = ["Google Chrome", "Microsoft Edge", "Chromium"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

/** Each name in each folder, with the first name's places first. */
function within(folders: readonly (string | undefined)[], names: readonly string[]): string[] {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
}

function usualPlaces(platform: NodeJS.Platform, environment: NodeJS.ProcessEnv): string[] {
  if (platform === "win32") {
    return within(
      [environment.PROGRAMFILES, environment["PROGRAMFILES(X86)"], environment.LOCALAPPDATA],
      WINDOWS_PROGRAMS,
    );
  }
  const onPath = within(environment.PATH?.split(delimiter) ?? [], COMMANDS);
  if (platform !== "darwin") return onPath;
  const programs = MAC_APPLICATIONS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return [...within(["/Applications", join(homedir(), "Applications")], programs), ...onPath];
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The program that SKIDPAD_BROWSER names, or else an installed one, or else the first of `others` that exists. */
export function findBrowser(
  others: readonly string[],
  platform = process.platform,
  environment = process.env,
): string | undefined {
  const chosen = environment.SKIDPAD_BROWSER;
  if (!chosen) return [...usualPlaces(platform, environment), ...others].find(isFile);
  if (isFile(chosen)) return chosen;
  throw new InputError(
    `SKIDPAD_BROWSER: there is no program at "${chosen}". Give the whole path of Chrome, Edge or Chromium.`,
  );
}
