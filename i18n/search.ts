import { search as en } from "./en/search";
import type { Locale } from "./locales";
import { search as nl } from "./nl/search";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function searchText(locale: Locale): typeof en {
  return dictionaries[locale];
}
