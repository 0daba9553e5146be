import type { Layout } from "../../world/scene/layout.ts";
import type { Setup } from "../../world/scene/setup.ts";
import { restingControls } from "../../world/vehicle/controls.ts";
import type { Driver } from "../observation.ts";

export function createInstructor(setup: Setup, layout: Layout): Driver {
  void [setup, layout];
  return restingControls;
}
