/** What each style of body does its own way: lamps, grilles and the like. */
import type { Vehicle } from "../../world/vehicle/vehicle.ts";
import type { BodyForm } from "./body-form.ts";
import type { Exterior } from "./bodywork.ts";
import { colourOf } from "./shape.ts";
import type { Patch } from "./wall-marks.ts";

export const CLEAR_LENS = colourOf("#aab1ba");
export const RED_LENS = colourOf("#6e0a0f");
export const DARK_RED_LENS = colourOf("#3d0609");
export const AMBER_LENS = colourOf("#744a1e");

/** Only the left half is given. */
export interface Ends {
  add(exterior: Exterior, form: BodyForm, vehicle: Vehicle): void;
  /** At the front and the rear. */
  indicators(form: BodyForm): Patch[];
  /** On the wall. */
  levels: { badge: number; frontPlate: number; rearPlate: number };
}
