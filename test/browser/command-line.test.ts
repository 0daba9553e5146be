import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { workspace } from "../support/cli.ts";

function countMagenta({ data }: PNG) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4) if (data[i] > data[i + 1] + 50 && data[i + 2] > data[i + 1] + 50) count++;
  return count;
}

describe("skidpad screenshot", () => {
  it("draws the vehicle as its settings have it, at the moment and size asked for", async () => {
    const { json, bytes, names } = workspace();
    const options = "--at 1.5 --size 240x160 --view chase --driver none --set vehicle.styling.paint=#ff00ff";
    expect(await json(`screenshot proving-ground -o car.png ${options}`)).toMatchObject({ seconds: 1.5 });
    const picture = PNG.sync.read(bytes("car.png"));
    expect([picture.width, picture.height]).toEqual([240, 160]);
    expect(countMagenta(picture)).toBeGreaterThan(100);
    expect(names()).toEqual(["car.png"]);
  });

  it("says when there is no browser, and leaves no file", async () => {
    const { skidpad, names } = workspace({}, { SKIDPAD_BROWSER: "absent-browser" });
    const refusal = await skidpad("screenshot proving-ground -o car.png");
    expect(refusal).toMatchObject({ code: 2, stderr: expect.stringContaining("Chrome, Edge or Chromium") });
    expect(names()).toEqual([]);
  });
});

it("draws the field test on three screens with mirrors in at most 350 draw calls", async () => {
  const [{ drawCalls, met }] = await workspace().json("bench draw-calls");
  // Three screens and three mirrors take one each at the very least.
  expect(drawCalls).toBeGreaterThan(6);
  expect(drawCalls).toBeLessThanOrEqual(350);
  expect(met).toBe(true);
});
