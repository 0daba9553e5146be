import { resolve } from "node:path";
import type { Browser, Page } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect, it } from "vitest";
import type { createSound } from "../../src/view/audio/sound.ts";
import type { Snapshot } from "../../src/world/snapshot.ts";
import { launchBrowser } from "../../tools/browser/launch.ts";
import { car, moment } from "../view/vehicle/cars.ts";

declare const audio: { createSound: typeof createSound };

const RATE = 25_600;
const vehicle = car("trainer");
let browser: Browser;
let page: Page;

beforeAll(async () => {
  const lib = {
    entry: resolve(import.meta.dirname, "../../src/view/audio/sound.ts"),
    name: "audio",
    formats: ["iife" as const],
  };
  const [bundle] = [await build({ configFile: false, logLevel: "error", build: { lib, write: false } })].flat();
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.addScriptTag({ content: (bundle as { output: [{ code: string }] }).output[0].code });
});

afterAll(() => browser?.close());

/** Two seconds of sound, with a frame every two ticks for as long as `at` gives one. */
async function listen(at: (tick: number) => Snapshot | undefined) {
  const snapshots = Array.from({ length: 100 }, (_, frame) => at(2 * frame)).filter((each) => each !== undefined);
  return page.evaluate(
    async ({ vehicle, snapshots, rate }) => {
      const context = new OfflineAudioContext(1, 2 * rate, rate);
      const sound = audio.createSound(context, vehicle);
      snapshots.forEach(async (snapshot, frame) => {
        await context.suspend(frame / 50);
        sound.update({ ...snapshot, tick: 2 * frame });
        await context.resume();
      });
      return [...(await context.startRendering()).getChannelData(0)];
    },
    { vehicle, snapshots, rate: RATE },
  );
}

const decibels = (samples: number[]) => 10 * Math.log10(samples.reduce((sum, s) => sum + s * s, 0) / samples.length);
const peak = (samples: number[]) => samples.reduce((most, s) => Math.max(most, Math.abs(s)), 0);
const jumps = (samples: number[]) => samples.slice(1).map((sample, i) => sample - samples[i]);

function strengthAt(samples: number[], hertz: number) {
  const part = (wave: (angle: number) => number) =>
    samples.reduce((sum, s, i) => sum + s * wave((2 * Math.PI * hertz * i) / RATE), 0);
  return Math.hypot(part(Math.cos), part(Math.sin));
}

it("sounds a four-cylinder engine at twice its revolutions", async () => {
  const samples = (await listen(() => moment({}, { engineRpm: 2400 }))).slice(RATE);
  const strengths = Array.from({ length: 60 }, (_, i) => strengthAt(samples, 5 * i));
  expect(5 * strengths.indexOf(Math.max(...strengths))).toBe(80);
});

it("is at least 3 dB louder when the clutch bites, at the same revs", async () => {
  const samples = await listen((tick) => moment({}, { engineLoad: tick < 100 ? 0.15 : 0.5 }));
  expect(decibels(samples.slice(1.4 * RATE)) - decibels(samples.slice(0.4 * RATE, RATE))).toBeGreaterThan(3);
});

it("stays under full scale with everything at once", async () => {
  const flatOut = { engineRpm: 6400, engineLoad: 1, speed: 50, tyreSlide: 20 };
  const samples = await listen((tick) => moment({ horn: 1, indicator: 1 }, { ...flatOut, impacts: 5000 * tick }));
  expect(peak(samples)).toBeGreaterThan(0.5);
  expect(peak(samples)).toBeLessThan(1);
});

it("starts and stops without a click, and falls silent when the drive is paused", async () => {
  const samples = await listen((tick) => (tick < 60 ? moment() : undefined));
  const steady = peak(jumps(samples.slice(0.3 * RATE, 1.2 * RATE)));
  expect(steady).toBeGreaterThan(0);
  expect(peak(jumps(samples))).toBeLessThan(1.5 * steady);
  expect(peak(samples.slice(1.8 * RATE))).toBeLessThan(1e-4);
});
