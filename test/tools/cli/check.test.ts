import { describe, expect, it } from "vitest";
import { KINDS } from "../../../src/world/parameters/files.ts";
import { diskFiles } from "../../../tools/host/files.ts";
import { workspace } from "../../support/cli.ts";

const SCENE = { format: "skidpad-scene", version: 1, title: "Yard" };

describe("skidpad check", () => {
  it("passes every shipped file", async () => {
    const ids = KINDS.flatMap((kind) => [...diskFiles.shipped(kind).keys()]);
    const expected = ids.map((file) => ({ file, faults: [], warnings: [] }));
    expect(await workspace().json(`check ${ids.join(" ")}`)).toEqual(expected);
  });

  it("reports every fault of every file, each with its place", async () => {
    const { skidpad } = workspace({
      "yard.json": { ...SCENE, gravity: 99, props: [{ type: "cones" }] },
      "car.json": { extend: "trainer", steering: { lok: 0.5 } },
      "good.json": SCENE,
      "driver.CSV": "t,brake\n0,2\n",
      "drive.skidpad": "not a recording",
      "other.json": { format: "skidpad-vehicel" },
    });
    const { code, stdout, stderr } = await skidpad(
      "check yard.json car.json good.json driver.CSV drive.skidpad other.json absent.json",
    );
    expect({ code, stdout }).toEqual({ code: 2, stdout: "good.json: OK\n" });
    expect(stderr.trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^yard.json:5: gravity: 99 is too large/),
      expect.stringMatching(/^yard.json:8: props\[0\].type: .* Did you mean "cone"\?/),
      expect.stringMatching(/^car.json:4: steering.lok: .* Did you mean "lock"\?/),
      expect.stringMatching(/^driver.CSV:2: brake: 2 is out of range/),
      expect.stringMatching(/^drive.skidpad: /),
      expect.stringMatching(/^other.json:2: format: .* Did you mean "skidpad-vehicle"\?/),
      "absent.json: there is no such file or folder.",
    ]);
  });

  it("follows a scene to its vehicle, and that to its tyre", async () => {
    const { skidpad } = workspace({
      "yard.json": { ...SCENE, vehicle: "car.json" },
      "car.json": { extend: "trainer", axles: { rear: { tyre: "flat.json" } } },
      "flat.json": { extend: "185-60-r15", radius: 0 },
    });
    const { code, stdout } = await skidpad("check yard.json --json");
    expect(code).toBe(2);
    expect(JSON.parse(stdout)[0].faults).toEqual([expect.stringMatching(/^flat.json:3: radius: /)]);
  });

  it("names the part of a title that is wrong", async () => {
    const { stderr } = await workspace({ "yard.json": { ...SCENE, title: { zh: "场地" } } }).skidpad("check yard.json");
    expect(stderr).toBe("yard.json:4: title.en: this is missing.\n");
  });

  it("does not let a file's text steer the terminal", async () => {
    const { stderr } = await workspace({ "yard.json": { ...SCENE, "\u001b[2J": 1 } }).skidpad("check yard.json");
    expect(stderr).toContain("[2J: there is no such field");
    expect(stderr).not.toContain("\u001b");
  });
});
