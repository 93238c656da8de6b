import type { RegistryConfig } from "./config";
import { type Definitions, nameDefinitions } from "./definitions";
import { createDocuments, type SchemaDocument } from "./document";
import { type Entry, placeFiles } from "./entries";
import { link, type Reference } from "./link";
import { nodeAt, type SchemaNode } from "./node";
import { partsOfApis } from "./openapi";
import { createResolver, type Resolver } from "./resolver";
import type { SourceFile } from "./source-file";
import { targetReadings } from "./target";

/** The documents of a folder and the references between them. It never changes: an edit makes a new one. */
export interface Registry extends Resolver {
  readonly config: RegistryConfig;
  /** In the order of their paths. */
  readonly documents: readonly SchemaDocument[];
  /** The names of the files that hold data, not a schema. */
  readonly passedOver: readonly string[];
  document(path: string): SchemaDocument | undefined;
  /** The schema that a target names. */
  node(target: string): SchemaNode | undefined;
  definitions(document: SchemaDocument): Definitions;
  referencesFrom(document: SchemaDocument): readonly Reference[];
  /** The references into a document, its own included. */
  referencesTo(document: SchemaDocument): readonly Reference[];
}

export function createRegistry(files: readonly SourceFile[], config: RegistryConfig = {}): Registry {
  return registryOf(placeFiles(files, config), config);
}

export function registryOf(entries: readonly Entry[], config: RegistryConfig = {}): Registry {
  const candidates = createDocuments(entries).sort((a, b) => (a.path < b.path ? -1 : 1));
  const resolver = createResolver(candidates);
  const links = link(candidates, resolver);
  const parts = partsOfApis(links);
  if (parts.size > 0) {
    const adopted = (entry: Entry) => ({ ...entry, defaultDialect: parts.get(entry.path) ?? entry.defaultDialect });
    return registryOf(entries.map(adopted), config);
  }
  const documents = candidates.filter((document) => links.has(document));
  const byPath = new Map(documents.map((document) => [document.path, document]));
  const definitions = new Map<SchemaDocument, Definitions>();
  return {
    ...resolver,
    config,
    documents,
    passedOver: candidates.filter((document) => !links.has(document)).map(({ source }) => source.name),
    document: (path) => byPath.get(path),
    node(target) {
      for (const { path, pointer } of targetReadings(target)) {
        const document = byPath.get(path);
        if (document) return nodeAt(document, pointer);
      }
      return undefined;
    },
    definitions(document) {
      const named =
        definitions.get(document) ??
        nameDefinitions([...document.outline.definitions, ...[...(links.get(document)?.strays ?? [])].sort()]);
      definitions.set(document, named);
      return named;
    },
    referencesFrom: (document) => links.get(document)?.outgoing ?? [],
    referencesTo: (document) => links.get(document)?.incoming ?? [],
  };
}
