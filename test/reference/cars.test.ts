import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { manoeuvreDrive } from "../../src/analysis/manoeuvres.ts";
import { telemetryColumns, telemetryRow } from "../../src/analysis/telemetry.ts";
import { loadSetup } from "../../src/world/scene/setup.ts";
import { diskFiles } from "../../tools/host/files.ts";
import { host } from "../support/driving.ts";
import { referenceFile } from "../support/reference.ts";

const DEGREE = Math.PI / 180;
const metrics = JSON.parse(readFileSync(referenceFile("cars/bmw_320i/metrics.json"), "utf8"));

function perform(manoeuvre, seconds) {
  const setup = loadSetup(diskFiles, { scene: "proving-ground", vehicle: "bmw-320i" });
  const { drive, driver } = manoeuvreDrive(setup, manoeuvre, host);
  const columns = telemetryColumns(drive);
  return Array.from({ length: seconds * 100 }, () => {
    drive.step(driver(drive.observation));
    return Object.fromEntries(telemetryRow(drive).map((value, i) => [columns[i], value]));
  });
}

/** A case is named by its speed and angle, as in step_15ms_1p5deg. */
function conditionsOf(name) {
  const [speed, degrees, frequency] = name
    .split("_")
    .slice(1)
    .map((part) => parseFloat(part.replace("p", ".")));
  return { speed, angle: degrees * DEGREE, frequency };
}

const casesOf = (kind) => Object.keys(metrics).filter((name) => name.startsWith(kind));

it.each(casesOf("step"))("%s matches CommonRoad's 29-state model", (name) => {
  const expected = metrics[name];
  const rows = perform({ kind: "step-steer", ...conditionsOf(name) }, 6);
  const settled = rows.filter(({ t }) => t >= 5);
  const steady = (column) => settled.reduce((sum, row) => sum + row[column], 0) / settled.length;
  const rollGradient = steady("roll") / DEGREE / (steady("lateral_acceleration") / 9.81);
  const responseTime = rows.find((row) => row.yaw_rate >= 0.9 * steady("yaw_rate")).t - 1.05;
  const errors = {
    yawRate: steady("yaw_rate") / expected.yaw_rate - 1,
    lateralAcceleration: steady("lateral_acceleration") / expected.lateral_acceleration - 1,
    sideslip: steady("sideslip") / DEGREE - expected.sideslip_deg,
    rollGradient: rollGradient / expected.roll_gradient_deg_per_g - 1,
    responseTime: responseTime - expected.yaw_response_time_s,
  };
  console.log(
    name,
    Object.entries(errors)
      .map(([what, error]) => `${what} ${error.toFixed(4)}`)
      .join(", "),
  );
  expect(Math.abs(errors.yawRate)).toBeLessThan(0.02);
  expect(Math.abs(errors.lateralAcceleration)).toBeLessThan(0.02);
  expect(Math.abs(errors.sideslip)).toBeLessThan(0.05);
  expect(Math.abs(errors.rollGradient)).toBeLessThan(0.12);
  expect(Math.abs(errors.responseTime)).toBeLessThan(0.09);
});

it.each(casesOf("sine"))("%s has its yaw amplitude within 5%%", (name) => {
  const rows = perform({ kind: "sine-steer", ...conditionsOf(name) }, 9);
  const rates = rows.filter(({ t }) => t >= 5).map((row) => row.yaw_rate);
  const error = (Math.max(...rates) - Math.min(...rates)) / 2 / metrics[name].yaw_amplitude - 1;
  console.log(name, `amplitude ${error.toFixed(4)}`);
  expect(Math.abs(error)).toBeLessThan(0.05);
});
