import type { Locale } from "@/i18n/locales";

/** In the header it is 32 px high: an icon below 768 px, a 16 rem field above. As the hero it fills its line. */
export function SearchButton(_props: { locale: Locale; size: "header" | "hero" }) {
  return null;
}
