import { appendPointer } from "../json/pointer";
import { namesOf } from "../json/value";
import { keywordValue } from "../registry/node";
import type { Spot } from "./spots";

/** Every regular expression that a document's schemas apply, and where it is written. */
export function patternsIn(spots: readonly Spot[]): { pattern: string; at: string }[] {
  return spots.flatMap(({ node, schema }) => {
    if (!("pattern" in schema || "patternProperties" in schema)) return [];
    const own = keywordValue(node, "pattern");
    const forNames = namesOf(keywordValue(node, "patternProperties")).map((pattern) => ({
      pattern,
      at: appendPointer(node.pointer, "patternProperties", pattern),
    }));
    return typeof own === "string" ? [{ pattern: own, at: `${node.pointer}/pattern` }, ...forNames] : forNames;
  });
}
