import { KEYWORDS } from "../dialects/keywords";
import { isArray, type Json, member } from "../json/value";
import { EMPTY_SCOPE, followReference } from "../registry/dynamic-scope";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";

const MOST_HOPS = 16;

/** The examples that the author wrote (`example` in OpenAPI), on the schema or on what it is only another name for. */
export function writtenExamples(registry: Registry, start: SchemaNode): readonly Json[] {
  let node: SchemaNode | undefined = start;
  for (let hops = 0; node && hops < MOST_HOPS; hops++) {
    const [examples, example] = [member(node.value, "examples"), member(node.value, "example")];
    if (isArray(examples) && examples.length > 0) return examples;
    if (example !== undefined) return [example];
    const addsRules: boolean = Object.keys(node.value ?? {}).some(
      (keyword) => keyword !== "$ref" && KEYWORDS.has(keyword) && !KEYWORDS.get(keyword)?.descriptive,
    );
    node = addsRules ? undefined : followReference(registry, node, "$ref", EMPTY_SCOPE);
  }
  return [];
}
