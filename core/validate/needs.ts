import { isArray, isObject, type Json } from "../json/value";
import type { SchemaDocument } from "../registry/document";
import type { Registry } from "../registry/registry";
import type { SourceFile } from "../registry/source-file";
import { AJV_WIDTH } from "./ajv-engine";

type Need = "hyperjump" | "formats";

const NEEDS = new Map<string, Need>([
  ["unevaluatedProperties", "hyperjump"],
  ["unevaluatedItems", "hyperjump"],
  ["__proto__", "hyperjump"],
  ["format", "formats"],
]);

interface Contents {
  readonly needs: Set<Need>;
  /** Also those in places where the registry expects no schema, since a target can point there. */
  readonly references: Set<string>;
}

const scanned = new WeakMap<SourceFile, Contents>();

/**
 * The libraries that a document's schemas may need, and the documents that may add to those. A verdict is
 * synchronous, so they are loaded beforehand. It looks only at names and sizes, and errs on the side of loading.
 */
export function needsOf(registry: Registry, document: SchemaDocument) {
  const { source, outline } = document;
  const contents = scanned.get(source) ?? scan(source.value, { needs: new Set(), references: new Set() });
  scanned.set(source, contents);
  const resolutions = [
    ...registry.referencesFrom(document).map(({ to }) => to),
    ...[...contents.references].map((text) => registry.resolve({ document, resource: outline.root }, text)),
  ];
  return { needs: contents.needs, documents: resolutions.flatMap((to) => to.document ?? []) };
}

function scan(value: Json | undefined, contents: Contents): Contents {
  if (isArray(value)) {
    if (value.length > AJV_WIDTH) contents.needs.add("hyperjump");
    for (const item of value) scan(item, contents);
  } else if (isObject(value)) {
    const names = Object.keys(value);
    // Two keywords and a few assertions can add up to one width.
    if (names.length > AJV_WIDTH / 3) contents.needs.add("hyperjump");
    if (typeof value.$ref === "string" && !value.$ref.startsWith("#")) contents.references.add(value.$ref);
    for (const name of names) {
      const need = NEEDS.get(name);
      if (need) contents.needs.add(need);
      scan(value[name], contents);
    }
  }
  return contents;
}
