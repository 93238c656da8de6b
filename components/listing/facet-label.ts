import type { Facet } from "@/core/listing/query";
import type { Words } from "@/i18n/locales";

/** Our own values are translated; those of the registry's owners stand as they are. */
export function facetLabel(facet: Facet, value: string, { types, health }: Words["listing"]): string {
  const labels = facet === "type" ? types : facet === "health" ? health : {};
  return new Map<string, string>(Object.entries(labels)).get(value) ?? value;
}
