import { viewer as en } from "./en/viewer";
import type { Locale } from "./locales";
import { viewer as nl } from "./nl/viewer";

export type ViewerText = typeof en;

const dictionaries: Record<Locale, ViewerText> = { en, nl };

export function viewerText(locale: Locale): ViewerText {
  return dictionaries[locale];
}
