import * as languages from "./languages";

export type Locale = keyof typeof languages;
type Language = typeof languages.en;
export type WordArea = keyof Language;
/** A language's dictionaries for some areas. English sets their types. */
export type Words<Areas extends WordArea = WordArea> = Pick<Language, Areas>;

const dictionaries: Record<Locale, Words> = languages;
const codes = Object.keys(dictionaries).sort();

/** English, which the others fall back on, comes last. */
export const LOCALES = [...codes.filter((code) => code !== "en"), "en"].filter(isLocale);

export function isLocale(text: unknown): text is Locale {
  return codes.some((code) => code === text);
}

/** This brings in every language, so what runs in a browser takes its words from `#words`. */
export function wordsFor(locale: Locale): Words {
  return dictionaries[locale];
}
