/** The units of length that profiles come in. */
import { FOOT } from "../../math/scalar.ts";

const UNITS: [RegExp, number][] = [
  [/^(m|met(er|re)s?|米)$/, 1],
  [/^(mm|millimet(er|re)s?|毫米)$/, 0.001],
  [/^(cm|centimet(er|re)s?|厘米)$/, 0.01],
  [/^(km|kilomet(er|re)s?|千米|公里)$/, 1000],
  [/^(in|inch|inches)$/, 0.0254],
  [/^(ft|foot|feet)$/, FOOT],
  [/^(mi|miles?)$/, 1609.344],
];

export const UNIT_CHOICES = "Use m, mm, cm, km, in, ft or mi.";

/** Metres in one of the unit, which may stand in brackets. Undefined if it is no length. */
export function metresIn(unit: string): number | undefined {
  const word = unit.toLowerCase().replace(/^[([\s]+|[)\].\s]+$/g, "");
  return UNITS.find(([names]) => names.test(word))?.[1];
}
