import { setImmediate } from "node:timers/promises";
import { encodePath } from "@/core/addresses";
import { bundleText } from "@/core/bundle/bundle";
import { baseDialectOf } from "@/core/dialects/dialects";
import type { HealthSummary } from "@/core/health/score";
import { byteLength } from "@/core/json/measure";
import { stringMember } from "@/core/json/value";
import type { SchemaFolder } from "@/core/listing/folders";
import { folderCard, folderHealth } from "@/core/listing/items";
import type { SchemaDocument } from "@/core/registry/document";
import { rootNode } from "@/core/registry/node";
import { lastSegment } from "@/core/registry/target";
import { PLACEHOLDER_ORIGIN } from "@/core/registry/uri";
import { annotation } from "@/core/schema/texts";
import { writtenExamples } from "@/core/schema/written-examples";
import { folderOf } from "../api/list";
import { type Call, documentOf } from "../api/route";
import { hitsOf, limitOf, MOST_RESULTS } from "../api/search";
import { siteUrl } from "../api/site-url";
import { oneLinks, schemaUrl } from "./links";

export async function oneList(call: Call) {
  const folder = folderOf(call, call.path);
  const entries: object[] = [];
  for (const each of folder.folders) entries.push(await directoryEntry(call, each));
  for (const document of folder.documents) {
    // Bundling takes this thread, which other requests need too.
    await setImmediate();
    entries.push(await schemaEntry(call, document));
  }
  const { title, description, schemas } = folderCard(call.site.registry, folder, call.locale);
  const url = `${siteUrl(call)}/schemas${folder.path && `/${encodePath(folder.path)}`}`;
  return { url, path: `/${folder.path}`, title: title || undefined, description, schemas, entries };
}

export async function oneMetadata(call: Call) {
  const document = documentOf(call);
  const root = rootNode(document);
  return { ...(await schemaEntry(call, document)), examples: root ? writtenExamples(call.site.registry, root) : [] };
}

/** One finds only whole schemas, so a hit on a definition or a property counts for its file. */
export async function oneSearch(call: Call) {
  const paths = new Set((await hitsOf(call, MOST_RESULTS)).map(({ path }) => path));
  const documents = [...paths].slice(0, limitOf(call)).flatMap((path) => call.site.registry.document(path) ?? []);
  return Promise.all(documents.map((document) => briefEntry(call, document)));
}

async function directoryEntry({ site, locale }: Call, folder: SchemaFolder) {
  const summaries = new Map<string, HealthSummary>();
  // One at a time, so that pages don't wait behind a large folder.
  for (const { path } of folder.all) {
    const summary = await site.health.summary(path);
    if (summary) summaries.set(path, summary);
  }
  const { title, description, schemas } = folderCard(site.registry, folder, locale);
  const health = folderHealth(folder, summaries)?.score;
  return { type: "directory", name: folder.name, path: `/${folder.path}`, title, description, health, schemas };
}

async function briefEntry(call: Call, document: SchemaDocument) {
  const root = rootNode(document);
  const text = (keyword: "title" | "description") => (root && annotation(root, keyword, call.locale)) ?? "";
  const { uri } = document.outline.root;
  // One gives every schema the identifier of its own address, and the clients of a folder from there fetch that.
  const isOwnAddress = call.site.config.isFromOne || uri.startsWith(PLACEHOLDER_ORIGIN);
  return {
    path: `/${document.path}`,
    identifier: isOwnAddress ? schemaUrl(call, document) : uri,
    title: text("title"),
    description: text("description"),
    health: (await call.site.health.summary(document.path))?.score,
  };
}

async function schemaEntry(call: Call, document: SchemaDocument) {
  const { path, source, outline, metaSchema } = document;
  const { dialect } = outline.root;
  return {
    type: "schema",
    name: lastSegment(path),
    ...(await briefEntry(call, document)),
    dialect: (metaSchema && stringMember(source.value, "$schema")) ?? dialect.uri,
    baseDialect: baseDialectOf(dialect).uri,
    bytes: byteLength(source.text),
    bytesBundled: source.problem ? 0 : byteLength(bundleText(call.site.registry, document)),
    dependencies: oneLinks(call, "dependencies", document).length,
  };
}
