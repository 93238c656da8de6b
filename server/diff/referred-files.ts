import { posix } from "node:path";
import { type Json, objectsIn, stringMember } from "@/core/json/value";
import type { SourceFile } from "@/core/registry/source-file";
import { decodeOnce, isAbsoluteUri, splitFragment } from "@/core/registry/uri";

/** Gives the file of that name, which is relative to the registry's folder and may lead out of it. */
export type ReadFile = (name: string) => SourceFile | undefined;

const EXTENSIONS = ["", ".json", ".yaml", ".yml"];

/** The files that these addresses lead to from the file `from`, and onward by any `$ref`, in a schema or not. */
export function referredFiles(from: string, addresses: readonly string[], read: ReadFile): SourceFile[] {
  const found = new Map<string, SourceFile>();
  const follow = (holder: string, references: readonly string[]) => {
    for (const address of new Set(references.map((reference) => splitFragment(reference)[0]))) {
      if (!address || isAbsoluteUri(address)) continue;
      const name = posix.join(posix.dirname(holder), decodeOnce(address));
      const file = EXTENSIONS.map((extension) => read(name + extension)).find(Boolean);
      if (file && file.name !== from && !found.has(file.name)) found.set(file.name, file);
    }
  };
  follow(from, addresses);
  for (const { name, value } of found.values()) follow(name, referencesIn(value));
  return [...found.values()];
}

/** Each `$ref` in a value, but for those in `except`. */
export function referencesIn(value: Json | undefined, except: readonly (Json | undefined)[] = []): string[] {
  return [...objectsIn(value, except)].flatMap((object) => stringMember(object, "$ref") ?? []);
}
