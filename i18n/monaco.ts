import type { Locale } from "./locales";
import { monaco as nl } from "./nl/monaco";

/** Monaco's own interface, by the numbers of its sentences. What is not listed stays in English. */
export function monacoText(locale: Locale): Record<number, string> {
  const translated = { en: [], nl }[locale];
  return Object.fromEntries(translated.map(([number, , text]) => [number, text]));
}
