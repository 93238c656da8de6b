import { pointerFragment, schemaRoute } from "../addresses";
import { byteLength } from "../json/measure";
import { writeJson } from "../json/write";
import type { SchemaDocument } from "../registry/document";
import type { SchemaNode } from "../registry/node";
import { PLACEHOLDER_ORIGIN } from "../registry/uri";
import { annotation } from "../schema/texts";

/** What a schema says of itself. */
export interface SchemaMetadata {
  readonly path: string;
  /** Its `$id` or configured address; with neither, the route at which this site serves it. */
  readonly identifier: string;
  readonly dialect: string | null;
  readonly title: string | null;
  readonly description: string | null;
  readonly bytes: number;
}

/** A file that can't be read has no node. */
export function metadataOf(document: SchemaDocument, node: SchemaNode | undefined, locale: string): SchemaMetadata {
  const text = (keyword: "title" | "description") => (node && annotation(node, keyword, locale)) ?? null;
  const resource = node?.resource ?? document.outline.root;
  const isPlaceholder = resource.uri.startsWith(PLACEHOLDER_ORIGIN);
  const pointer = node?.pointer.slice(isPlaceholder ? 0 : resource.pointer.length);
  return {
    path: document.path,
    identifier: (isPlaceholder ? schemaRoute(document.path) : resource.uri) + pointerFragment(pointer ?? ""),
    dialect: node?.resource.dialect.uri ?? null,
    title: text("title"),
    description: text("description"),
    bytes: byteLength(node?.pointer ? writeJson(node.value) : document.source.text),
  };
}
