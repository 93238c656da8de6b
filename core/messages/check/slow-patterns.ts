import { REFERENCE_KEYWORDS } from "../../dialects/keywords";
import { explosiveRepeat } from "../../health/backtracking";
import { type Json, stringMember } from "../../json/value";
import { compilePattern } from "../../patterns/pattern";
import { nodesUnder, type SchemaNode } from "../../registry/node";
import type { OpenedSchema } from "./validator";

const REPEATED_GROUP = /\)(?:[*+]|\{\d)/;
const MOST_TRIED = 200;

/** The patterns in these schemas that are shown to backtrack without bound; failing that, those that repeat most. */
export function slowPatterns(schemas: readonly OpenedSchema[]): string[] {
  const patterns = [...new Set(schemas.flatMap(patternsIn))];
  const explosive = patterns
    .filter((pattern) => REPEATED_GROUP.test(pattern))
    .slice(0, MOST_TRIED)
    .filter((pattern) => {
      const expression = compilePattern(pattern)?.expression;
      return expression && explosiveRepeat(expression) !== undefined;
    });
  if (explosive.length > 0) return explosive.slice(0, 3);
  const repeats = (pattern: string) => pattern.match(/[*+{]/g)?.length ?? 0;
  return patterns
    .filter((pattern) => repeats(pattern) > 0)
    .sort((a, b) => repeats(b) - repeats(a))
    .slice(0, 1);
}

function patternsIn({ registry, node: start }: OpenedSchema): string[] {
  const patterns: string[] = [];
  const reached = new Map<Json, SchemaNode>([[start.value, start]]);
  const reach = (node: SchemaNode | undefined) => node && !reached.has(node.value) && reached.set(node.value, node);
  for (const [schema, node] of reached) {
    patterns.push(stringMember(schema, "pattern") ?? "");
    for (const keyword of REFERENCE_KEYWORDS) {
      const reference = stringMember(schema, keyword);
      if (reference !== undefined) reach(registry.resolve(node, reference).node);
    }
    for (const { node: child, keyword, key = "" } of nodesUnder(node)) {
      if (keyword === "patternProperties") patterns.push(key);
      if (keyword !== "$defs" && keyword !== "definitions") reach(child);
    }
  }
  return patterns.filter(Boolean);
}
