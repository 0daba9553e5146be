import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { MagicFormula, TyreForces } from "../../src/sim/vehicle/magic-formula.ts";
import { loadFile } from "../../src/world/scene/setup.ts";
import { diskFiles } from "../../tools/host/files.ts";
import { referenceFile } from "../support/reference.ts";

it.each(["mf_185_80R14", "CityBus_Pac02Tire"])(
  "%s gives OpenTire's forces within half a percent of the load",
  (name) => {
    const formula = new MagicFormula(loadFile(diskFiles, "tyre", referenceFile("tyres", `${name}.tir`)));
    const table = readFileSync(referenceFile("tyres", `${name}.expected.csv`), "utf8");
    const rows = Papa.parse(table, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
    const errors = rows.flatMap((row) => {
      const forces = Object.assign(new TyreForces(), {
        load: row.Fz,
        slipRatio: row.slip_ratio,
        slipAngle: Math.tan(row.slip_angle),
        camber: Math.sin(row.camber),
        rolling: 1,
      });
      formula.evaluate(forces);
      const pairs = [
        [forces.pureDrive, row.Fx_pure],
        [forces.pureSide, row.Fy_pure],
        [forces.drive, row.Fx_combined],
        [forces.side, row.Fy_combined],
      ];
      return pairs.map(([ours, theirs]) => Math.abs(ours - theirs) / row.Fz);
    });
    console.log(`${name}: ${rows.length} rows, worst error ${Math.max(...errors).toExponential(1)} of the load`);
    expect(rows.length).toBeGreaterThan(60);
    expect(Math.max(...errors)).toBeLessThan(0.005);
  },
);
