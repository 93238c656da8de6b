import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Extract } from "@/core/registry/extract";
import type { Registry } from "@/core/registry/registry";
import { decodeOnce, isAbsoluteUri, splitFragment } from "@/core/registry/uri";
import { isInside } from "@/server/folder/inside";

/**
 * The same `../common/a.json` in two folders may be two files, and neither is read. So the old version's gets an
 * address of its own, and no verdict can rest on their being the same.
 */
export function withOwnOutside(extract: Extract, registry: Registry, oldFolder: string, newFolder: string): Extract {
  return extract.map((entry) => {
    const document = registry.document(entry.path);
    const own = (document ? registry.referencesFrom(document) : []).flatMap(({ text, to }) => {
      const [address] = splitFragment(text);
      if (to.document || isAbsoluteUri(address)) return [];
      const from = (folder: string) => resolve(folder, dirname(entry.source.name), decodeOnce(address));
      const file = from(oldFolder);
      return file === from(newFolder) || isInside(file, resolve(oldFolder))
        ? []
        : [[address, pathToFileURL(file).href]];
    });
    return own.length > 0 ? { ...entry, redirects: { ...Object.fromEntries(own), ...entry.redirects } } : entry;
  });
}
