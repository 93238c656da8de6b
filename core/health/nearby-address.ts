import type { SchemaDocument } from "../registry/document";
import { perRegistry } from "../registry/per-registry";
import type { Registry } from "../registry/registry";
import { SCHEMA_EXTENSION } from "../registry/source-file";
import { lastSegment } from "../registry/target";
import { decodeOnce } from "../registry/uri";
import { encodePath } from "../site/addresses";
import { nearest } from "../validate/suggest";

const MOST_NAMES = 2000;

const stemOf = (name: string) => lastSegment(name).replace(SCHEMA_EXTENSION, "");

const filesByStem = perRegistry(({ documents }) => {
  const files = new Map<string, string[]>();
  for (const { source } of documents) {
    const stem = stemOf(source.name);
    const namesakes = files.get(stem) ?? [];
    if (namesakes.length < MOST_NAMES) namesakes.push(source.name);
    files.set(stem, namesakes);
  }
  return { files, stems: [...files.keys()].slice(0, MOST_NAMES) };
});

/** The relative address of the nearest file whose name is, or is nearly, that at the end of `address`. */
export function nearbyAddress(registry: Registry, from: SchemaDocument, address: string): string | undefined {
  const { files, stems } = filesByStem(registry);
  const stem = stemOf(decodeOnce(address));
  const candidates = files.get(stem) ?? files.get(nearest(stem, stems) ?? stem) ?? [];
  return candidates
    .filter((name) => name !== from.source.name)
    .map((name) => relativeAddress(from.source.name, name))
    .sort((a, b) => a.split("/").length - b.split("/").length)[0];
}

function relativeAddress(from: string, to: string): string {
  const [folders, segments] = [from.split("/").slice(0, -1), to.split("/")];
  let shared = 0;
  while (shared < folders.length && folders[shared] === segments[shared]) shared++;
  return "../".repeat(folders.length - shared) + encodePath(segments.slice(shared).join("/"));
}
