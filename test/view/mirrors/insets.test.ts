import { expect, it } from "vitest";
import { insetViewport } from "../../../src/view/mirrors/insets.ts";
import { defaultRig, panesOf } from "../../../src/view/screens/rig.ts";

it.each([
  [1, 1280, 720],
  [3, 5760, 1080],
  [3, 1280, 720],
] as const)(
  "keeps insets off the bezels and off the road ahead on %i screen(s) of %i × %i",
  (screens, width, height) => {
    const panes = panesOf(defaultRig(screens), { width, height });
    for (const name of ["left", "inside", "right"] as const) {
      const inset = insetViewport(name, panes, name === "inside" ? 3 : 1.3, -0.62);
      const { viewport } = name === "left" ? panes[0] : panes.at(-1)!;
      expect(inset.left).toBeGreaterThanOrEqual(viewport.left);
      expect(inset.left + inset.width).toBeLessThanOrEqual(viewport.left + viewport.width);
      expect(Math.abs(inset.left + inset.width / 2 - width / 2) - inset.width / 2).toBeGreaterThan(width / 6);
      expect(inset.bottom > height / 2).toBe(name === "inside");
    }
  },
);
