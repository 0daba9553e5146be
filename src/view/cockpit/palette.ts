/** The colours of the cabin. They are lighter than real trim, because an eye adapts to shade and a screen cannot. */
import { colourOf } from "../vehicle/shape.ts";

export const TRIM = {
  padding: colourOf("#65615c"),
  panel: colourOf("#c0b4a2"),
  lining: colourOf("#ebe2d8"),
  cloth: colourOf("#8a837a"),
  clothInsert: colourOf("#b5a998"),
  carpet: colourOf("#595755"),
  leather: colourOf("#504c47"),
  gloss: colourOf("#383634"),
  gap: colourOf("#141415"),
  metal: colourOf("#dedbd4"),
  display: colourOf("#24384c"),
  red: colourOf("#d0281e"),
};
