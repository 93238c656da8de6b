import { isArray, isObject, type Json } from "../json/value";
import type { SchemaDocument } from "../registry/document";
import type { Registry } from "../registry/registry";
import { AJV_WIDTH } from "./ajv-engine";

type Need = "hyperjump" | "formats";

const NEEDS = new Map<string, Need>([
  ["unevaluatedProperties", "hyperjump"],
  ["unevaluatedItems", "hyperjump"],
  ["__proto__", "hyperjump"],
  ["format", "formats"],
]);

/**
 * The libraries that a document's schemas may need, with those of all that it references. A verdict is synchronous,
 * so they are loaded beforehand. It looks only at names and sizes, and errs on the side of loading.
 */
export function needsOf(registry: Registry, start: SchemaDocument): ReadonlySet<Need> {
  const needs = new Set<Need>();
  const documents = new Set([start]);
  for (const document of documents) {
    collect(document.source.value, needs);
    for (const { to } of registry.referencesFrom(document)) if (to.document) documents.add(to.document);
  }
  return needs;
}

function collect(value: Json | undefined, needs: Set<Need>): void {
  if (isArray(value)) {
    if (value.length > AJV_WIDTH) needs.add("hyperjump");
    for (const item of value) collect(item, needs);
  } else if (isObject(value)) {
    const names = Object.keys(value);
    // Two keywords and a few assertions can add up to one width.
    if (names.length > AJV_WIDTH / 3) needs.add("hyperjump");
    for (const name of names) {
      const need = NEEDS.get(name);
      if (need) needs.add(need);
      collect(value[name], needs);
    }
  }
}
