/** The interface's words. Both languages are inside the page, so a change of language is immediate. */
import i18next from "i18next";
import en from "../../assets/translations/en.json";
import zh from "../../assets/translations/zh.json";
import { inLanguage, type Language, type Text } from "../world/parameters/fields.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const LOCALES = { en: "en-GB", zh: "zh-CN" };

// Preact sets words as text, so nothing needs escaping.
void i18next.init({
  lng: "en",
  resources: { en: { translation: en }, zh: { translation: zh } },
  interpolation: { escapeValue: false },
  initAsync: false,
});

export const t = i18next.t;

export function currentLanguage(): Language {
  return i18next.language as Language;
}

/** Left out, it is the browser's. */
export function setLanguage(language: Language = navigator.language.startsWith("zh") ? "zh" : "en"): void {
  if (language !== currentLanguage()) void i18next.changeLanguage(language);
  document.documentElement.lang = LOCALES[language];
}

/** A data file's words, in the interface's language. */
export function say(words: Text): string {
  return inLanguage(words, currentLanguage());
}

/** Minutes and seconds, such as 1:05. */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** The size of a speed in m/s, in whole km/h. */
export function kilometresAnHour(speed: number): number {
  return Math.round(Math.abs(speed) * 3.6);
}

/** Who drove, and whether it counted. */
export function modeName(instructor: boolean, practice: boolean): string {
  if (instructor) return t("instructor");
  return t(practice ? "practice" : "exam");
}

export function dateAndTime(date: number): string {
  return new Date(date).toLocaleString(LOCALES[currentLanguage()], { dateStyle: "medium", timeStyle: "short" });
}
