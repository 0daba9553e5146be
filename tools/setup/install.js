/** Installs the locked packages, unless they are there already. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, stop } from "./programs.js";

function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** npm lists what it has installed in a lock file of its own. Optional packages are those for other systems. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const wanted = Object.entries(packagesIn("package-lock.json")).filter(([path, entry]) => path && !entry.optional);
  return wanted.every(([path, entry]) => installed[path]?.version === entry.version && existsSync(join(ROOT, path)));
}

if (!isInstalled()) {
  const npm = process.env.npm_execpath ?? stop('Run this through npm, as "npm start" or "npm test".');
  run("Installing packages", process.execPath, [npm, "ci", "--include=dev", "--no-audit", "--no-fund"]);
}
