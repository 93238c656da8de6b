import { LRUCache } from "lru-cache";
import { type Extract, registryFromExtract } from "../registry/extract";
import { lookUpIn } from "../registry/lookup";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { type Alias, mayBeAlias, spellingsOf } from "../registry/spellings";

/** Gives the parsed data file of that name, or undefined where there is none. See `data-files.ts`. */
export type ReadData = <Data>(name: string) => Promise<Data | undefined>;

/** A registry as a worker or a browser sees it: in parts, which arrive when they are needed. */
export interface RegistryLoader {
  readonly read: ReadData;
  /** A registry that holds at least the document at `path` and all that it references. */
  registryFor(path: string): Promise<Registry | undefined>;
}

/** It keeps at most `kept` registries, and with each all that was worked out for it. */
export function createLoader(read: ReadData, kept = 200): RegistryLoader {
  const registries = new LRUCache<string, Registry>({
    max: kept,
    maxSize: 24_000_000,
    sizeCalculation: ({ documents }) =>
      Math.min(
        documents.reduce((size, { source }) => size + source.text.length, 1),
        12_000_000,
      ),
    ignoreFetchAbort: true,
    fetchMethod: async (path) => {
      const extract = await read<Extract>(`extract/${path}`);
      return extract && registryFromExtract(extract);
    },
  });
  return { read, registryFor: (path) => registries.fetch(path) };
}

/** `lookUp` for a registry in parts. Undefined where no document has that name. */
export async function openTarget(
  loader: RegistryLoader,
  target: string,
): Promise<{ registry: Registry; node: SchemaNode | undefined; path: string; pointer: string } | undefined> {
  const aliases = mayBeAlias(target) ? await loader.read<Alias[]>("targets/aliases") : [];
  // Paths with `#` in them are rare, so asking for the whole target first would mostly be a wasted request.
  const [whole, ...splits] = spellingsOf(target, aliases ?? []);
  let withoutSchema: Awaited<ReturnType<typeof openTarget>>;
  for (const spelling of whole ? [...splits, whole] : splits) {
    const { path, fragment, within = "" } = spelling;
    const registry = await loader.registryFor(path);
    const document = registry?.document(path);
    if (!registry || !document) continue;
    const { node } = lookUpIn(registry, document, spelling);
    if (node) return { registry, node, path, pointer: node.pointer };
    withoutSchema ??= { registry, node, path, pointer: within + fragment };
  }
  return withoutSchema;
}
