/** Installs a browser for the tests when the machine has none. */
import { existsSync, readFileSync } from "node:fs";
import { browserProgram } from "../../dist/tools/browser/launch.js";
import { run, runInstalled, stop } from "./programs.js";

const RELEASE_FILE = "/etc/os-release";

function hasBrowser() {
  try {
    return browserProgram() !== undefined;
  } catch (error) {
    stop(error.message);
  }
}

if (!hasBrowser()) {
  const isRoot = process.getuid?.() === 0;
  // Ubuntu's package of the same name only installs a snap, which doesn't run in a container.
  const isDebian = existsSync(RELEASE_FILE) && /^ID=debian$/m.test(readFileSync(RELEASE_FILE, "utf8"));
  if (isRoot && isDebian) {
    run("Reading Debian's package lists", "apt-get", ["update", "-q"]);
    run("Installing Debian's Chromium", "apt-get", ["install", "-qy", "chromium"], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  } else {
    const words = ["install", "--no-shell", ...(isRoot ? ["--with-deps"] : []), "chromium"];
    runInstalled("Installing Playwright's Chromium", "playwright-core/cli.js", words);
  }
}
