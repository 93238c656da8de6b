import type { ReactNode } from "react";
import type { SchemaDocument } from "@/core/registry/document";
import type { Locale } from "@/i18n/locales";
import type { Site } from "@/server/site";

/** The health badge in a page's header, and its section with the id `health`. */
export async function healthParts(
  _site: Site,
  _place: { document: SchemaDocument; pointer: string },
  _locale: Locale,
): Promise<{ badge: ReactNode; section: ReactNode }> {
  return { badge: null, section: null };
}
