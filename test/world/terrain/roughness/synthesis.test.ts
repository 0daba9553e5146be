import { describe, expect, it } from "vitest";
import { detrended } from "../../../../src/analysis/profile/detrend.ts";
import { isoFit, welchSpectrum } from "../../../../src/analysis/profile/spectrum.ts";
import { rootMeanSquare } from "../../../../src/math/fit.ts";
import { Relief } from "../../../../src/world/terrain/relief.ts";
import { roughnessCode, roughnessKindsSchema } from "../../../../src/world/terrain/roughness/kinds.ts";
import { RoughnessPatches } from "../../../../src/world/terrain/roughness/patches.ts";
import { profileOf, wavinessOf } from "../../../support/profiles.ts";

/** Along the tiling's axes, its diagonals and a 2:1 slant, where lines repeat, and at other angles. */
const HEADINGS = [0, 90, 45, 135, (Math.atan(0.5) * 180) / Math.PI, 10, 30, 113, 240];

function linesAcross(roughness, length, spacing) {
  const kinds = roughnessKindsSchema.parse({ tested: roughness });
  const patches = new RoughnessPatches(kinds);
  const code = roughnessCode(kinds, "tested");
  const relief = new Relief();
  return HEADINGS.map((degrees, i) => {
    const [east, north] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
    const height = (s) => patches.reliefAt(code, 17.3 * i + east * s, -41.7 * i + north * s, relief).height;
    return profileOf(height, length, spacing);
  });
}

describe("a straight profile of a fractal", () => {
  it.each([
    [0.5, 5, 2.5, 1],
    [0.5, 5, 2, 2],
    [0.5, 5, 3, 3],
    [0.1, 2, 2.7, 4],
    [0.8, 12, 2.3, 5],
    [1, 64, 2.5, 6],
  ])("from %f to %f m, of dimension %f, has its RMS and slope", (shortest, longest, dimension, seed) => {
    const roughness = { type: "fractal", shortest, longest, dimension, seed, rms: 0.02 };
    for (const profile of linesAcross(roughness, 400 * longest, shortest / 4)) {
      expect(Math.abs(rootMeanSquare(detrended(profile, Math.max(18, longest))) / 0.02 - 1)).toBeLessThan(0.05);
      const waviness = wavinessOf(welchSpectrum(profile), shortest, longest);
      expect(Math.abs(waviness - (7 - 2 * dimension))).toBeLessThan(0.2);
    }
  });

  it("has that RMS with no detrending if the cutoff is far, and nothing shorter than its band", () => {
    const roughness = { type: "fractal", shortest: 0.5, longest: 10, rms: 0.03, cutoff: 10_000 };
    for (const profile of linesAcross(roughness, 4000, 0.1)) {
      expect(Math.abs(rootMeanSquare(profile.heights) / 0.03 - 1)).toBeLessThan(0.05);
      const { density, resolution } = welchSpectrum(profile);
      const beyond = density.subarray(Math.ceil(2.05 / resolution)).reduce((sum, each) => sum + each * resolution);
      expect(beyond).toBeLessThan(1e-4 * 0.03 ** 2);
    }
  });
});

it.each([
  ["A", 16e-6],
  ["D", 1024e-6],
  ["H", 262_144e-6],
])("ISO class %s comes back in the middle of that class", (isoClass, level) => {
  for (const profile of linesAcross({ type: "iso", class: isoClass, seed: isoClass.charCodeAt(0) }, 5000, 0.08)) {
    const fit = isoFit(welchSpectrum(profile));
    expect(fit.isoClass).toBe(isoClass);
    expect(Math.abs(fit.level / level - 1)).toBeLessThan(0.15);
    expect(Math.abs(fit.waviness - 2)).toBeLessThan(0.2);
  }
});
