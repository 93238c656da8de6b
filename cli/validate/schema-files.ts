import { dirname, resolve } from "node:path";
import { LRUCache } from "lru-cache";
import type { SchemaFile } from "@/core/messages/report";
import { extractOf } from "@/core/registry/extract";
import type { Registry } from "@/core/registry/registry";
import { SCHEMA_EXTENSION } from "@/core/registry/source-file";
import { decodeOnce } from "@/core/registry/uri";
import { isFile, openSchemaFile } from "@/server/folder/schema-file";
import { documentAt } from "@/server/locate";

/** The schema that `address` names in the file `from`. */
export type FindSchemaFile = (address: string, from: string) => SchemaFile | undefined;

/** Finds a schema as editors do, from the file that names it. One in `folder` is read with the folder's configuration. */
export function schemaFileFinder(folder: string, registry: Registry): FindSchemaFile {
  const listed = new Map(registry.documents.map(({ source, path }) => [resolve(folder, source.name), { path }]));
  const opened = new LRUCache<string, { found?: Omit<SchemaFile, "address"> }>({
    max: 20,
    memoMethod(file) {
      const { registry: own, document } = openSchemaFile(file);
      return { found: document && { path: document.path, outside: { key: file, extract: extractOf(own, document) } } };
    },
  });
  return (address, from) => {
    const written = address.replace(/^file:(?:\/\/)?(?:\/(?=[a-z]:))?/i, "").replaceAll("\\", "/");
    const file = [written, decodeOnce(written)]
      .map((each) => resolve(dirname(from), each))
      .find((each) => SCHEMA_EXTENSION.test(each) && isFile(each));
    const found = file ? (listed.get(file) ?? opened.memo(file).found) : inRegistry(registry, written);
    return found && { ...found, address };
  };
}

/** `shop/order` and `/schemas/shop/order.json` name a schema by its path, where `./order.json` can only be a file. */
function inRegistry(registry: Registry, address: string): { path: string } | undefined {
  if (address.startsWith(".")) return undefined;
  const document = documentAt(registry, address) ?? documentAt(registry, address.replace(/^\/?(?:schemas\/)?/, ""));
  return document && { path: document.path };
}
