/** Refuses a Node that is too old, before anything can fail for that reason in a less clear way. */
const [major, minor] = process.versions.node.split(".").map(Number);

// The build needs require() of ES modules, which came with 20.19 and 22.12.
if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
  console.error(`Skidpad needs Node 20.19, or 22.12 or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}
