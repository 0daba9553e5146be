import { describe, expect, it } from "vitest";
import { compareProfiles } from "../../../src/analysis/profile/comparison.ts";
import { heightAlong } from "../../../src/world/profile/profile.ts";
import { humps, profileOf, road } from "../../support/profiles.ts";

const z = road(1, { high: 1, waves: 300 });
const real = profileOf(z, 400, 0.1);
const UNALTERED = { reversed: false, lengthScaled: false, heightScaled: false };
const hill = (s) => Math.max(0, Math.min(1.8, (s - 10) * 0.1, (60 - s) * 0.1));

describe("a copy that was altered", { timeout: 60_000 }, () => {
  it.each([0.5, 0.73, 1.05, 1 / 0.3048])("is caught at %f times the size", (scale) => {
    const match = compareProfiles(
      real,
      profileOf((s) => scale * z(s / scale + 25), 300 * scale, 0.1),
    );
    expect(match).toMatchObject({ reversed: false, lengthScaled: true, heightScaled: true });
    expect(match.scale / scale).toBeCloseTo(1, 3);
    expect(match.heightScale / scale).toBeCloseTo(1, 2);
    expect(match.offset).toBeCloseTo(25, 1);
    expect(match.rmsDifference).toBeLessThan(0.001);
  });

  it("is caught reversed, and with heights alone in millimetres", () => {
    const match = compareProfiles(
      real,
      profileOf((s) => 1000 * z(350 - s), 200, 0.25),
    );
    expect(match).toMatchObject({ reversed: true, lengthScaled: false, heightScaled: true });
    expect(match.offset).toBeCloseTo(350, 1);
    expect(match.heightScale / 1000).toBeCloseTo(1, 1);
  });

  it("is caught at half size when only the hills were copied", () => {
    const hills = road(3, { high: 0.1, waviness: 3, waves: 100 });
    const [own, other] = [5, 6].map((seed) => road(seed, { low: 0.1, waves: 100 }));
    const built = profileOf((s) => (hills(2 * s) + other(2 * s)) / 2, 750, 0.25);
    expect(
      compareProfiles(
        profileOf((s) => hills(s) + own(s), 1500, 0.25),
        built,
      ).scale,
    ).toBeCloseTo(0.5, 2);
  });

  it("is caught at half size when it is one hill", () => {
    const match = compareProfiles(
      profileOf(hill, 70, 0.05),
      profileOf((s) => hill(2 * s) / 2, 70, 0.05),
    );
    expect(match).toMatchObject({ reversed: false, lengthScaled: true, scale: expect.closeTo(0.5, 2) });
  });
});

describe("a true copy", { timeout: 60_000 }, () => {
  const noise = road(9, { level: 64e-6, low: 0.05, waves: 100 });
  const coarse = profileOf(z, 400, 4);
  const disc = (s) => (s > 20 && s < 21 ? 0.1 : 0);
  it.each([
    ["surveyed again on a wandering line", real, profileOf((s) => z(s + 30 + Math.sin(s / 40)) + noise(s), 400, 0.25)],
    ["built of flat polygons", real, profileOf((s) => heightAlong(coarse, s), 400, 0.1)],
    ["of a symmetric hill", profileOf(hill, 70, 0.05), profileOf((s) => hill(s - 7), 90, 0.1)],
    ["of one small disc", profileOf(disc, 50, 0.05), profileOf((s) => disc(s + 3.02), 50, 0.1)],
    ["of a sine", profileOf(Math.sin, 100, 0.05), profileOf(Math.sin, 100, 0.1)],
  ])("%s raises no alarm", (_, a, b) => {
    expect(compareProfiles(a, b)).toMatchObject(UNALTERED);
  });

  it("is called smoother if its polygons lack the short waves, but not for its wider spacing", () => {
    const polygons = profileOf((s) => heightAlong(coarse, s), 400, 0.1);
    const { smoother } = compareProfiles(real, polygons);
    // Straight lines between points 4 m apart keep no wave under 8 m.
    expect(smoother.profile).toBe("B");
    expect(smoother.under).toBeGreaterThan(2);
    expect(smoother.under).toBeLessThan(8);
    expect(compareProfiles(polygons, real).smoother.profile).toBe("A");
    expect(compareProfiles(real, profileOf(z, 400, 1)).smoother).toBeUndefined();
  });

  it("of 60 m is found in 3 km", () => {
    const match = compareProfiles(
      profileOf(z, 3000, 0.25),
      profileOf((s) => z(s + 1711), 60, 0.1),
    );
    expect(match).toMatchObject({ ...UNALTERED, offset: expect.closeTo(1711, 1) });
  });
});

it.each([
  ["roads", (seed) => road(seed, { waves: 300, high: 1 })],
  ["smooth hills", (seed) => road(seed, { waviness: 3, high: 0.03, waves: 60 })],
  ["washboards", (seed) => road(seed, { low: 0.2, high: 0.3, waves: 60 })],
  ["humps", (seed) => humps(seed, 5, 300)],
  ["planes", (seed) => (s) => 0.01 * seed * s],
])("unrelated %s do not match", { timeout: 60_000 }, (_, ground) => {
  expect(compareProfiles(profileOf(ground(101), 300, 0.5), profileOf(ground(102), 250, 0.5))).toBeUndefined();
});
