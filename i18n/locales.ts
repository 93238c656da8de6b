import { LOCALES, type Locale } from "@/core/registry/locales";

export { LOCALES, type Locale };

export function isLocale(text: unknown): text is Locale {
  return LOCALES.some((locale) => locale === text);
}
