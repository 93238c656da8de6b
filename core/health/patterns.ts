import { appendPointer } from "../json/pointer";
import { namesOf } from "../json/value";
import { keywordValue } from "../schema/schema";
import type { Subschema } from "./subschemas";

/** Every regular expression that a document's schemas apply, and where it is written. */
export function patternsIn(subschemas: readonly Subschema[]): { pattern: string; at: string }[] {
  return subschemas.flatMap(({ node, json, schema }) => {
    if (!("pattern" in json || "patternProperties" in json)) return [];
    const own = keywordValue(schema, "pattern");
    const forNames = namesOf(keywordValue(schema, "patternProperties")).map((pattern) => ({
      pattern,
      at: appendPointer(node.pointer, "patternProperties", pattern),
    }));
    return typeof own === "string" ? [{ pattern: own, at: `${node.pointer}/pattern` }, ...forNames] : forNames;
  });
}
