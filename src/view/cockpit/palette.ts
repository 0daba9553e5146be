/** The colours of the cabin. They are lighter than real trim, because an eye adapts to shade and a screen cannot. */
import { colourOf } from "../vehicle/shape.ts";

export const TRIM = {
  padding: colourOf("#6c6a68"),
  panel: colourOf("#b5aea3"),
  lining: colourOf("#ece6dc"),
  cloth: colourOf("#8f8b86"),
  clothInsert: colourOf("#b3aca2"),
  carpet: colourOf("#595755"),
  leather: colourOf("#474645"),
  gloss: colourOf("#343436"),
  gap: colourOf("#141415"),
  metal: colourOf("#e2e2e0"),
  red: colourOf("#d0281e"),
};
