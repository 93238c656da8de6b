import { listing as en } from "./en/listing";
import type { Locale } from "./locales";
import { listing as nl } from "./nl/listing";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function listingText(locale: Locale): typeof en {
  return dictionaries[locale];
}
