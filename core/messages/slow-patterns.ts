import { isSafePattern } from "redos-detector";
import { REFERENCE_KEYWORDS } from "../dialects/keywords";
import { type Json, stringMember } from "../json/value";
import { type SchemaNode, subschemas } from "../registry/node";
import type { Schema } from "./judge";

/** A repeated group that itself repeats or branches, as in `(a+)+` and `(a|a)*`. */
const NESTED_REPEAT = /[+*}|][^()]{0,40}\)+(?:[+*]|\{\d)/;
const MOST_TRIED = 40;

/** The patterns in these schemas that can backtrack without bound, likeliest first. */
export function slowPatterns(schemas: readonly Schema[]): string[] {
  const nestedFirst = [...new Set(schemas.flatMap(patternsIn))].sort(
    (a, b) => Number(NESTED_REPEAT.test(b)) - Number(NESTED_REPEAT.test(a)),
  );
  return nestedFirst.slice(0, MOST_TRIED).filter(backtracks).slice(0, 3);
}

function backtracks(pattern: string): boolean {
  try {
    return !isSafePattern(pattern, { timeout: 100 }).safe;
  } catch {
    // The detector doesn't read every pattern that the engine does.
    return NESTED_REPEAT.test(pattern);
  }
}

function patternsIn({ registry, node: start }: Schema): string[] {
  const patterns: string[] = [];
  const reached = new Map<Json, SchemaNode>([[start.value, start]]);
  const reach = (node: SchemaNode | undefined) => node && !reached.has(node.value) && reached.set(node.value, node);
  for (const [schema, node] of reached) {
    patterns.push(stringMember(schema, "pattern") ?? "");
    for (const keyword of REFERENCE_KEYWORDS) {
      const reference = stringMember(schema, keyword);
      if (reference !== undefined) reach(registry.resolve(node, reference).node);
    }
    for (const { node: child, keyword, key = "" } of subschemas(node)) {
      if (keyword === "patternProperties") patterns.push(key);
      if (keyword !== "$defs" && keyword !== "definitions") reach(child);
    }
  }
  return patterns.filter(Boolean);
}
