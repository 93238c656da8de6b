import { byteLength } from "@/core/json/measure";
import { foldersOf, type SchemaFolder } from "@/core/listing/folders";
import { folderCard } from "@/core/listing/items";
import { annotation } from "@/core/registry/annotations";
import type { SchemaDocument } from "@/core/registry/document";
import { rootNode, type SchemaNode } from "@/core/registry/node";
import { PLACEHOLDER_ORIGIN } from "@/core/registry/uri";
import { schemaAddress } from "@/core/site/addresses";
import { documentTitle } from "@/core/site/pages";
import { apiText } from "@/i18n/api";
import { type Call, documentOf, nodeOf, Refusal, type Scope } from "./route";

export function folderOf({ site, locale }: Scope, path: string): SchemaFolder {
  const folder = foldersOf(site.registry).get(path.replace(/^\/|\/$/g, "").normalize());
  if (!folder) throw new Refusal(404, apiText(locale).noFolder(path));
  return folder;
}

export function listFolder({ site, path, locale }: Scope & { path: string }) {
  const { registry } = site;
  const folder = folderOf({ site, locale }, path);
  const directories = folder.folders.map((each) => {
    const { title, schemas } = folderCard(registry, each, locale);
    return { type: "directory" as const, name: each.name, path: each.path, title, schemas };
  });
  const schemas = folder.documents.map((document) => ({
    type: "schema" as const,
    name: document.path.slice(document.path.lastIndexOf("/") + 1),
    path: document.path,
    title: documentTitle(document, locale),
  }));
  return { entries: [...directories, ...schemas] };
}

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
    bytes: byteLength(node?.pointer ? JSON.stringify(node.value) : document.source.text),
    health: (await call.site.health.summary(document.path))?.score ?? null,
  };
}

/** Its `$id` or configured address; with neither, where this site serves it. */
function identifierOf(document: SchemaDocument, node: SchemaNode | undefined): string {
  const resource = node?.resource ?? document.outline.root;
  const isPlaceholder = resource.uri.startsWith(PLACEHOLDER_ORIGIN);
  const pointer = node?.pointer.slice(isPlaceholder ? 0 : resource.pointer.length);
  return (isPlaceholder ? schemaAddress(document.path) : resource.uri) + (pointer ? `#${encodeURI(pointer)}` : "");
}
