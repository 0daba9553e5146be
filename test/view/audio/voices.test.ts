import { expect, it } from "vitest";
import {
  BODY_PANELS,
  engineSpectrum,
  RELAY,
  ringingSamples,
  thudLevel,
  voicesOf,
} from "../../../src/view/audio/voices.ts";
import { car, moment } from "../vehicle/cars.ts";

const { engine } = car("trainer");

it.each([
  [4, 100],
  [6, 150],
])("makes %i cylinders at 3,000 rpm strongest at %i Hz", (cylinders, hertz) => {
  const { cosines, sines } = engineSpectrum(cylinders);
  const amplitudes = cosines.map((cosine, i) => Math.hypot(cosine, sines[i]));
  const { cycleFrequency } = voicesOf(moment({}, { engineRpm: 3000 }), engine);
  expect(amplitudes.indexOf(Math.max(...amplitudes)) * cycleFrequency).toBe(hertz);
});

it("is silent with the engine stopped, until the starter turns", () => {
  const stopped = { engineRpm: 0, engineRunning: 0 };
  expect(voicesOf(moment({}, stopped), engine)).toMatchObject({
    engine: 0,
    rasp: 0,
    starter: 0,
    roll: 0,
    wind: 0,
    squeal: 0,
    horn: 0,
  });
  expect(voicesOf(moment({ starter: 1 }, stopped), engine).starter).toBeGreaterThan(0);
});

it("squeals in a slide, but not with the slip of ordinary driving", () => {
  expect(voicesOf(moment({}, { tyreSlide: 0.5 }), engine).squeal).toBe(0);
  expect(voicesOf(moment({}, { tyreSlide: 4 }), engine).squeal).toBeGreaterThan(0);
});

it("crunches over gravel, also with its wheels spinning on the spot, and does not squeal there", () => {
  const spinning = moment({}, { tyreSlide: 4 });
  expect(voicesOf(spinning, engine, "gravel").squeal).toBe(0);
  expect(voicesOf(spinning, engine, "gravel").crunch).toBeGreaterThan(0);
  expect(voicesOf(moment(), engine, "gravel").crunch).toBe(0);
  expect(voicesOf(moment({}, { speed: 10 }), engine, "asphalt").crunch).toBe(0);
});

it("thuds louder for a harder impact, and not at all for a jump through a recording", () => {
  const thud = (impacts: number, tick: number) => thudLevel(moment({}, {}, 500), moment({}, { impacts }, tick), 1000);
  expect(thud(0, 501)).toBe(0);
  expect(thud(20, 501)).toBeGreaterThan(0);
  expect(thud(2000, 501)).toBeGreaterThan(thud(20, 501));
  expect([thud(2000, 3000), thud(2000, 100)]).toEqual([0, 0]);
});

it.each([[RELAY], [BODY_PANELS]])("starts and ends a struck sound at silence, within full scale", (ringing) => {
  const samples = ringingSamples(ringing, 48_000).map(Math.abs);
  expect(samples[0]).toBe(0);
  expect(samples.at(-1)).toBeLessThan(0.001);
  expect(samples.every((sample) => sample < 1)).toBe(true);
});
