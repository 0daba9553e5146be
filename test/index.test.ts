import { describe, expect, it } from "vitest";
import * as library from "../src/index.ts";
import { workspace } from "./support/cli.ts";

describe("the library", () => {
  it("exports only what is promised", () => {
    expect(Object.keys(library).sort()).toEqual(["InputError", "readRecording"]);
  });

  it("reads the result and the path of a recorded run", async () => {
    const { json, bytes } = workspace({ "d.csv": "t,throttle,gear\n0,0.3,1\n" });
    const printed = await json(
      "run proving-ground --vehicle trainer-auto --driver d.csv --seconds 3 --record a.skidpad",
    );
    const { vehicle, result, path } = library.readRecording(bytes("a.skidpad"));
    expect(vehicle).toBe("trainer-auto");
    expect({ ...result, realTimeFactor: printed.realTimeFactor }).toEqual(printed);
    const [from, to] = path.slice(-2);
    expect(to.t - from.t).toBeCloseTo(0.1);
    expect(to.speed).toBeGreaterThan(1);
    expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeCloseTo(((from.speed + to.speed) / 2) * 0.1, 1);
  });

  it("throws an InputError for anything else", () => {
    expect(() => library.readRecording(new Uint8Array([1, 2, 3]))).toThrow(library.InputError);
  });
});
