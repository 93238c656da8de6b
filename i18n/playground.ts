import { playground as en } from "./en/playground";
import type { Locale } from "./locales";
import { playground as nl } from "./nl/playground";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function playgroundText(locale: Locale): typeof en {
  return dictionaries[locale];
}
