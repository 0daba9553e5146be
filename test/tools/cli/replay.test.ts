import { describe, expect, it } from "vitest";
import { decodeRecording, encodeRecording } from "../../../src/sim/recording/recording.ts";
import { workspace } from "../../support/cli.ts";

async function recordedDrive() {
  const space = workspace({
    "d.csv": "t,throttle,steering,gear\n0,0.3,0,1\n2,,0.2,\n",
    "car.json": { extend: "trainer-auto" },
  });
  const line = "run proving-ground --vehicle car.json --driver d.csv --seconds 4";
  return { ...space, original: await space.json(`${line} --record a.skidpad --telemetry run.csv`) };
}

describe("skidpad replay", () => {
  it("gives the run's result and telemetry from the recording alone", async () => {
    const { original, skidpad, text, write } = await recordedDrive();
    write("car.json", "");
    const { stdout, stderr } = await skidpad("replay a.skidpad --telemetry replay.csv --json");
    expect(JSON.parse(stdout)).toEqual({ ...original, realTimeFactor: expect.any(Number) });
    expect(text("replay.csv")).toBe(text("run.csv"));
    expect(stderr).toBe("");
  });

  it("simulates again, and warns when that ends in another state", async () => {
    const { original, skidpad, bytes, write } = await recordedDrive();
    const recording = decodeRecording(bytes("a.skidpad"), "a.skidpad");
    recording.setup.vehicle.bodies.chassis.mass += 100;
    write("a.skidpad", encodeRecording(recording));
    const { code, stdout, stderr } = await skidpad("replay a.skidpad --json");
    expect(code).toBe(0);
    expect(JSON.parse(stdout).stateHash).not.toBe(original.stateHash);
    expect(stderr).toContain(`the recording has ${original.stateHash}`);
  });

  it("refuses a recording that is cut short", async () => {
    const { skidpad, bytes, write } = await recordedDrive();
    write("cut.skidpad", bytes("a.skidpad").subarray(0, 200));
    expect(await skidpad("replay cut.skidpad")).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^cut.skidpad: /),
    });
  });
});
