import { site as en } from "./en/site";
import type { Locale } from "./locales";
import { site as nl } from "./nl/site";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function siteText(locale: Locale): typeof en {
  return dictionaries[locale];
}
