import type { Locale } from "@/i18n/locales";

export function PasteBox(_props: { locale: Locale }) {
  return null;
}
