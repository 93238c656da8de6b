import { links as en } from "./en/links";
import type { Locale } from "./locales";
import { links as nl } from "./nl/links";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function linksText(locale: Locale): typeof en {
  return dictionaries[locale];
}
