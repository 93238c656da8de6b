import { score as en } from "./en/score";
import type { Locale } from "./locales";
import { score as nl } from "./nl/score";

const dictionaries: Record<Locale, typeof en> = { en, nl };

/** The few health words that a browser needs. */
export function scoreText(locale: Locale): typeof en {
  return dictionaries[locale];
}
