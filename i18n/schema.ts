import { schema as en } from "./en/schema";
import type { Locale } from "./locales";
import { schema as nl } from "./nl/schema";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function schemaText(locale: Locale): typeof en {
  return dictionaries[locale];
}
