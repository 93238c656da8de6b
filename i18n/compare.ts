import { compare as en } from "./en/compare";
import type { Locale } from "./locales";
import { compare as nl } from "./nl/compare";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function compareText(locale: Locale): typeof en {
  return dictionaries[locale];
}
