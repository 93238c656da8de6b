import { pageRoute } from "../addresses";
import { enclosingDefinition } from "../registry/definitions";
import type { SchemaDocument } from "../registry/document";
import type { Registry } from "../registry/registry";

/** The page that shows this place: its definition's, else its document's. A meta-schema has only its own URI. */
export function pageOf(registry: Registry, place: { document: SchemaDocument; pointer: string }, locale: string) {
  const { document, pointer } = place;
  if (document.builtIn) return document.path;
  return pageRoute(locale, document.path, enclosingDefinition(registry.definitions(document), pointer)?.slug);
}
