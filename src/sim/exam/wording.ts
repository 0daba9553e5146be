import { inLanguage, type Language, type Text } from "../../world/parameters/fields.ts";

export interface Blanks {
  /** In SI units. */
  amount?: number;
  limit?: number;
  item?: Text;
}

/** Keeps a whole number that has a rounding error from being rounded up. */
const SLACK = 1e-6;

const KMH = 3.6;

/** Fills in a pack's message or prompt. An amount is rounded against the driver, so it never reads as the limit. */
export function filledIn(words: Text, { amount = 0, limit = 0, item = "" }: Blanks): Text {
  const fill = (language: Language): string => {
    const values: Record<string, number | string> = {
      cm: Math.ceil(amount * 100 - SLACK),
      s: Math.ceil(amount * 10 - SLACK) / 10,
      kmh: Math.floor(amount * KMH * 10 + SLACK) / 10,
      limit,
      item: inLanguage(item, language),
    };
    return inLanguage(words, language).replace(/\{(cm|s|kmh|limit|item)\}/g, (_, name: string) => `${values[name]}`);
  };
  return { en: fill("en"), zh: fill("zh") };
}
