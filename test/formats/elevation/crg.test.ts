import { describe, expect, it } from "vitest";
import { crgRoad, source } from "../../support/elevation.ts";

const twist = (u: number, v: number) => 0.01 * u + 0.02 * v + 0.001 * u * v;

describe("an OpenCRG road", () => {
  it.each(["LRFI", "LDFI", "KRBI", "KDBI"])("is bilinear, and ends at its edges, in %s", async (format) => {
    const land = source(crgRoad({ format, height: (u, v) => (u === 50 && v === 2 ? NaN : twist(u, v)) }));
    const points = [
      [31.8, -1.3],
      [100, 2],
      [0, -2],
      [50, 1.9],
      [100.01, 0],
      [20, 2.01],
    ];
    const expected = points.map(([u, v], i) => (i < 3 ? expect.closeTo(twist(u, v), 4) : NaN));
    expect(await land.at(...points)).toEqual(expected);
    expect(await source((await land.imported()).file).at(...points.slice(0, 4))).toEqual(expected.slice(0, 4));
  });

  it("adds its slope and banking, from its start and along its heading", async () => {
    const start = { reference_line_start_x: 10, reference_line_start_z: 5, reference_line_start_phi: Math.PI / 2 };
    const land = source(crgRoad({ parameters: start, line: { slope: () => 0.03, banking: (u) => u / 1000 } }));
    expect(await land.at([8.5, 40.2])).toEqual([expect.closeTo(5 + 0.03 * 40.2 + 1.5 * 0.0402, 6)]);
  });

  it("follows most of a circle, out to its edges, and so does its import", async () => {
    // A segment's heading is that of the circle at its middle.
    const radius = 17;
    const land = source(crgRoad({ line: { phi: (u) => (u - 0.25) / radius }, height: twist }));
    const places = Array.from({ length: 600 }, (_, i) => [0.1 + i / 6.02, [-1.98, 0.4, 1.98][i % 3]]);
    const points = places.map(([u, v]) => [
      (radius - v) * Math.sin(u / radius),
      radius - (radius - v) * Math.cos(u / radius),
    ]);
    const expected = [...places.map(([u, v]) => expect.closeTo(twist(u, v), 3)), NaN];
    expect(await land.at(...points, [0, radius])).toEqual(expected);
    const imported = await source((await land.imported()).file).at(...points, [0, radius]);
    // Within a cell of the edge, the import blends with the edge's own height, carried outward.
    const errors = places.map(([u, v], i) => Math.abs(imported[i] - twist(u, v)) / (v === 0.4 ? 0.001 : 0.005));
    expect(Math.max(...errors)).toBeLessThan(1);
    expect(imported.at(-1)).toBeNaN();
  });

  it("says that offsets are not applied", async () => {
    const land = source(crgRoad({ parameters: { reference_line_offset_z: 3 } }));
    expect(await land.at([1, 0])).toEqual([0]);
    expect(land.warnings).toEqual([expect.stringContaining("read as stored")]);
  });

  it("refuses cells that would pass the limit, and a road that is too long", async () => {
    await expect(source(crgRoad({}), { cellSize: 0.0001 }).imported()).rejects.toThrow("larger --cell-size");
    await expect(source(crgRoad({ parameters: { reference_line_end_u: 1e9 } })).at([0, 0])).rejects.toThrow("limit");
  });
});
