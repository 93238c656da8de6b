import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isArray, isObject, type Json, member, stringMember } from "@/core/json/value";
import { contentOf } from "@/core/registry/recognise";
import { isInside } from "./inside";
import { readFromDisk } from "./read-file";
import { isFile } from "./schema-file";

/**
 * Why the schemas under a configuration of Sourcemeta One may not be published: it, or a file that it extends or
 * includes, has `authentication`, or can't be shown not to have it.
 */
export function protectionIn(directory: string, start: string): string | undefined {
  const files = new Set(existsSync(start) ? [start] : []);
  for (const file of files) {
    if (!isFile(file) || !isInside(realpathSync(file), realpathSync(directory))) {
      return `${file} is no file inside the folder, so it may ask for \`authentication\``;
    }
    const source = readFromDisk(file, file);
    if (source.problem) {
      const isSuspect = file !== start || !source.text || source.text.includes("authentication");
      if (isSuspect && (!source.text || contentOf(source) !== "schema")) {
        return `${file} can't be read, so it may ask for \`authentication\``;
      }
    }
    for (const part of partsOf(source.value)) {
      if (member(part, "authentication") !== undefined) return `${file} asks for \`authentication\``;
      for (const name of filesNamedIn(part)) {
        const path = resolve(dirname(file), name);
        files.add([path, join(path, "one.json"), join(path, "jsonschema.json")].find(isFile) ?? path);
      }
    }
  }
  return undefined;
}

/** The configuration, and the collections and pages in it. */
function partsOf(value: Json | undefined): Json[] {
  if (!isObject(value)) return [];
  return [value, ...(isObject(value.contents) ? Object.values(value.contents).flatMap(partsOf) : [])];
}

/** A name that starts with `@` is one of One's own collections. */
function filesNamedIn(part: Json): string[] {
  const extended = member(part, "extends");
  const names = [...(isArray(extended) ? extended : [extended]), stringMember(part, "include")];
  return names.filter((name) => typeof name === "string").filter((name) => !name.startsWith("@"));
}
