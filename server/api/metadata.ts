import { pointerFragment, schemaRoute } from "@/core/addresses";
import { ratingOf } from "@/core/health/score";
import { byteLength } from "@/core/json/measure";
import { writeJson } from "@/core/json/write";
import type { SchemaDocument } from "@/core/registry/document";
import { rootNode, type SchemaNode } from "@/core/registry/node";
import { PLACEHOLDER_ORIGIN } from "@/core/registry/uri";
import { annotation } from "@/core/schema/texts";
import { withBasePath } from "../base-path";
import { findingsAt } from "../health-report";
import { type Call, documentOf, nodeOf } from "./route";

/** A file that can't be read has metadata too: its health says why the rest is null. */
export async function metadata(call: Call) {
  const document = documentOf(call);
  const node = call.query.has("pointer") ? nodeOf(call, document) : rootNode(document);
  const text = (keyword: "title" | "description") => (node && annotation(node, keyword, call.locale)) ?? null;
  return {
    path: document.path,
    identifier: identifierOf(document, node),
    dialect: node?.resource.dialect.uri ?? null,
    title: text("title"),
    description: text("description"),
    bytes: byteLength(node?.pointer ? writeJson(node.value) : document.source.text),
    health: ratingOf(await findingsAt(call.site, { document, pointer: node?.pointer ?? "" })).score,
  };
}

/** Its `$id` or configured address; with neither, where this site serves it. */
function identifierOf(document: SchemaDocument, node: SchemaNode | undefined): string {
  const resource = node?.resource ?? document.outline.root;
  const isPlaceholder = resource.uri.startsWith(PLACEHOLDER_ORIGIN);
  const pointer = node?.pointer.slice(isPlaceholder ? 0 : resource.pointer.length);
  return (isPlaceholder ? withBasePath(schemaRoute(document.path)) : resource.uri) + pointerFragment(pointer ?? "");
}
