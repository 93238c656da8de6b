import { enclosingDefinition } from "../registry/definitions";
import type { SchemaDocument } from "../registry/document";
import { rootNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { annotation } from "../schema/texts";
import { pageAddress } from "./addresses";

/** The page that shows this place: its definition's, else its document's. A meta-schema has only its own URI. */
export function pageOf(registry: Registry, place: { document: SchemaDocument; pointer: string }, locale: string) {
  const { document, pointer } = place;
  if (document.builtIn) return document.path;
  return pageAddress(locale, document.path, enclosingDefinition(registry.definitions(document), pointer)?.slug);
}

/** What a document is called in headings and links: its title, else the end of its path. */
export function documentTitle(document: SchemaDocument, locale: string): string {
  const root = rootNode(document);
  const title = root && annotation(root, "title", locale);
  if (title) return title.length > 200 ? `${title.slice(0, 200)}…` : title;
  const segments = document.path.split("/");
  // Such a name says nothing without its folder.
  const isGeneric = /^(?:schema|index|request|response|v?\d[\d.-]*)$/i.test(segments.at(-1) ?? "");
  return segments.slice(isGeneric ? -2 : -1).join("/");
}
