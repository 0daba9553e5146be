import { expect, it } from "vitest";
import { loadSettings, saveSettings } from "../../../src/app/storage/settings.ts";
import { defaultRig } from "../../../src/view/screens/rig.ts";

function storeOf(text: string | null) {
  return () => ({ getItem: () => text, setItem: (_key: string, value: string) => void (text = value) });
}

const DEFAULTS = loadSettings(storeOf(null));

it("brings back each change, from one visit to the next", () => {
  const store = storeOf(null);
  const first = { language: "zh", rigs: { 3: defaultRig(3) } } as const;
  const second = { volume: 0, mirrorAim: { left: { yaw: 0.1, pitch: -0.2 } } };
  saveSettings(first, store);
  saveSettings(second, store);
  expect(loadSettings(store)).toEqual({ ...DEFAULTS, ...first, ...second });
});

it.each(["", "{", "null", "[1]", '{"screens":3}', '{"version":2,"screens":3}'])("starts afresh from %j", (text) => {
  expect(loadSettings(storeOf(text))).toEqual(DEFAULTS);
  expect(DEFAULTS).toMatchObject({ screens: 1, viewpoint: "cockpit" });
});

it("drops a damaged field, or a rig with the eye behind a monitor, and keeps the rest", () => {
  const rigs = { 3: { ...defaultRig(3), eye: { distance: 0.2, right: 2, up: 0 } } };
  const stored = JSON.stringify({ version: 1, screens: 3, volume: "loud", quality: "ultra", rigs });
  expect(loadSettings(storeOf(stored))).toEqual({ ...DEFAULTS, screens: 3 });
});

it("works where storage is forbidden, and tells that nothing was saved", () => {
  const forbidden = () => {
    throw new Error("Access is denied.");
  };
  expect(loadSettings(forbidden)).toEqual(DEFAULTS);
  expect(saveSettings({ screens: 3 }, forbidden)).toBe(false);
});
