import type { SchemaNode } from "@/core/registry/node";
import type { Registry } from "@/core/registry/registry";
import type { Locale } from "@/i18n/locales";

export function LinkSections(_props: { registry: Registry; node: SchemaNode; locale: Locale }) {
  return null;
}
