import type { Facet } from "@/core/listing/query";
import { listingText } from "@/i18n/listing";
import type { Locale } from "@/i18n/locales";

/** Our own values are translated; those of the registry's owners stand as they are. */
export function facetLabel(facet: Facet, value: string, locale: Locale): string {
  const { types, health } = listingText(locale);
  const labels = facet === "type" ? types : facet === "health" ? health : {};
  return new Map<string, string>(Object.entries(labels)).get(value) ?? value;
}
