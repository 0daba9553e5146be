import { describe, expect, it } from "vitest";
import { analyseProfile } from "../../../src/analysis/profile/analysis.ts";
import { seededRandom } from "../../../src/math/random.ts";
import { profileOf, road } from "../../support/profiles.ts";

const sine = (amplitude, wavelength) => (s) => amplitude * Math.sin((2 * Math.PI * s) / wavelength + 0.7);
const analysed = (height, length = 600, spacing = 0.1, cutoff = 18) =>
  analyseProfile(profileOf(height, length, spacing), cutoff);
const total = ({ density, resolution }) => density.reduce((sum, value) => sum + value * resolution, 0);

describe("detrended RMS", () => {
  it("is a short sine's amplitude over √2, on a mountain road too", () => {
    const { rms } = analysed((s) => sine(0.02, 3)(s) + sine(10, 400)(s) + 0.1 * s + 2000);
    expect(rms / (0.02 / Math.SQRT2)).toBeCloseTo(1, 2);
  });

  it.each([18, 5])("keeps half the power of a wave at a cutoff of %i m", (cutoff) => {
    expect(analysed(sine(1, cutoff), 3000, 0.25, cutoff).rms).toBeCloseTo(0.5, 2);
  });

  it("is that of the spectrum above the cutoff, √(G₀·0.1²·18 m)", () => {
    expect(analysed(road(1), 3000).rms / Math.sqrt(256e-6 * 0.01 * 18)).toBeCloseTo(1, 1);
  });
});

describe("the spectrum", () => {
  it("sums to a sine's mean square, and peaks at its frequency", () => {
    const { spectrum } = analysed(sine(0.02, 2.7));
    expect(total(spectrum) / (0.02 ** 2 / 2)).toBeCloseTo(1, 3);
    const peak = spectrum.density.indexOf(Math.max(...spectrum.density)) * spectrum.resolution;
    expect(Math.abs(peak - 1 / 2.7)).toBeLessThanOrEqual(spectrum.resolution / 2);
  });

  it("sums to the variance of white noise, whose waviness is 0", () => {
    const random = seededRandom(3);
    const { spectrum, iso } = analysed(() => random() - 0.5, 5000);
    expect(total(spectrum) * 12).toBeCloseTo(1, 1);
    expect(Math.abs(iso.waviness)).toBeLessThan(0.1);
  });

  it.each([...[..."ABCDEFGH"].entries()])("finds a road made at 4^%i times 16·10⁻⁶ m³ to be class %s", (i, name) => {
    const { iso } = analysed(road(i, { level: 16e-6 * 4 ** i, waves: 300 }), 1500, 0.15);
    expect(iso.isoClass).toBe(name);
    expect(Math.abs(iso.level / (16e-6 * 4 ** i) - 1)).toBeLessThan(0.1);
    expect(Math.abs(iso.waviness - 2)).toBeLessThan(0.1);
  });
});

it.each([1, 2, 3])("finds the waviness %i within a band, whatever lies outside it", (waviness) => {
  const within = road(4, { waviness, low: 0.18, high: 2.2, waves: 1000 });
  const profile = profileOf((s) => within(s) + sine(1, 30)(s), 1000, 0.1);
  expect(Math.abs(analyseProfile(profile, 18, { low: 0.2, high: 2 }).iso.waviness - waviness)).toBeLessThan(0.05);
});

describe("IRI", () => {
  it.each([2, 15])("is the quarter car's steady response to a sine of %i m", (wavelength) => {
    // With K = 63.3 + 6iω, the stroke over the road is 653ω² / ((K − ω²)(K + 653 − 0.15ω²) − K²).
    const wavenumber = (2 * Math.PI) / wavelength;
    const w = (wavenumber * 80) / 3.6;
    const rest = 653 - 1.15 * w * w;
    const gain = (653 * w * w) / Math.hypot(63.3 * rest - w * w * (653 - 0.15 * w * w), 6 * w * rest);
    const smoothing = Math.sin(wavenumber * 0.125) / (wavenumber * 0.125);
    const expected = 1000 * (2 / Math.PI) * 0.005 * wavenumber * gain * smoothing;
    expect(analysed(sine(0.005, wavelength), 3000, 0.025).iri / expected).toBeCloseTo(1, 2);
  });

  it("is nothing on an even slope, which is class A", () => {
    const { iri, rms, iso, cautions } = analysed((s) => 100 + 0.2 * s);
    expect(Math.max(iri, rms)).toBeLessThan(1e-8);
    expect([iso.isoClass, cautions]).toEqual(["A", []]);
  });
});

it("cautions against millimetres read as metres, wide spacing and a short profile", () => {
  expect(analysed(sine(20, 3)).cautions.join()).toContain("z (mm)");
  expect(analysed(sine(0.1, 30), 600, 1).cautions.join()).toContain("IRI misses");
  const short = analysed(sine(0.1, 30), 0.3);
  expect(short.iso).toBeUndefined();
  expect(short.cautions.join()).toContain("too short");
  expect([short.rms, short.iri].every(Number.isFinite)).toBe(true);
});
