import { api as en } from "./en/api";
import type { Locale } from "./locales";
import { api as nl } from "./nl/api";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function apiText(locale: Locale): typeof en {
  return dictionaries[locale];
}
