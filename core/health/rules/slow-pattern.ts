import { compilePattern } from "../../patterns/pattern";
import { explosiveRepeat } from "../backtracking";
import { patternsIn } from "../patterns";
import type { DocumentRule } from "../rule";

const REPEATED_GROUP = /\)(?:[*+]|\{\d+,\})/;

export const slowPattern: DocumentRule = function* ({ subschemas, evaluating }) {
  const repeats = new Map<string, string | undefined>();
  for (const { pattern, at } of patternsIn(subschemas)) {
    if (!repeats.has(pattern) && REPEATED_GROUP.test(pattern)) {
      evaluating(at);
      const expression = compilePattern(pattern)?.expression;
      repeats.set(pattern, expression && explosiveRepeat(expression));
    }
    const repeated = repeats.get(pattern);
    if (repeated !== undefined) yield { code: "backtracking", at, pattern, repeated };
  }
};
