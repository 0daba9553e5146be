/** What the menu offers. */
import type { Text } from "../../world/parameters/fields.ts";
import { layOut, type Layout } from "../../world/scene/layout.ts";
import { loadFile, loadSetup, type Setup } from "../../world/scene/setup.ts";
import { bundledFiles } from "../bundled-files.ts";
import type { Settings } from "../storage/settings.ts";

export interface Offer {
  setup: Setup;
  layout: Layout;
}

/** The test first, then its items in the order that it takes them. Any other scene follows. */
const FIRST_SCENES = ["field-test", "reverse-bay", "parallel-park", "hill-start", "s-curve", "quarter-turn"];
const FIRST_VEHICLES = ["trainer", "trainer-auto"];

function shippedIds(kind: "scene" | "vehicle", first: string[]): string[] {
  const shipped = bundledFiles.shipped(kind);
  return [...new Set([...first.filter((id) => shipped.has(id)), ...shipped.keys()])];
}

export function sceneOffers(): Offer[] {
  return shippedIds("scene", FIRST_SCENES).map((scene) => {
    const setup = loadSetup(bundledFiles, { scene });
    return { setup, layout: layOut(setup) };
  });
}

/** It has a route to follow, and no examiner. */
export function isOffRoad({ setup: { scene } }: Offer): boolean {
  return scene.route !== undefined && !scene.exam;
}

/** The chosen vehicle, unless it was stored by another version that had it. */
export function shippedVehicle({ vehicle }: Settings): string | undefined {
  return vehicle && bundledFiles.shipped("vehicle").has(vehicle) ? vehicle : undefined;
}

export function vehicleTitles(): Map<string, Text> {
  return new Map(shippedIds("vehicle", FIRST_VEHICLES).map((id) => [id, loadFile(bundledFiles, "vehicle", id).title]));
}
