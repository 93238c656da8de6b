import { explosiveRepeat } from "../../health/backtracking";
import { compilePattern } from "../../patterns/pattern";
import { reachable } from "../../reachable";
import type { ValidateOptions } from "../../schema/options";
import { partSchemas } from "../../schema/parts";
import { inPlaceSchemas } from "../../schema/schema";
import { readerOf } from "../../schema/schema-reader";
import type { OpenedSchema } from "./validator";

const REPEATED_GROUP = /\)(?:[*+]|\{\d)/;
const MOST_TRIED = 200;

/** The patterns in these schemas that are shown to backtrack without bound; failing that, those that repeat most. */
export function slowPatterns(schemas: readonly OpenedSchema[], options: ValidateOptions): string[] {
  const patterns = [...new Set(schemas.flatMap((schema) => patternsIn(schema, options)))];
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

function patternsIn({ registry, node }: OpenedSchema, options: ValidateOptions): string[] {
  const reached = reachable([readerOf(registry, options).schema(node)], (schema) => {
    const { not, condition, propertyNames } = schema.rules;
    const parts = partSchemas(schema).map(({ subschema }) => subschema);
    return [...inPlaceSchemas(schema), ...parts, not, condition?.test, propertyNames];
  });
  return reached.flatMap((schema) => [
    ...schema.rules.patternProperties.map(([{ source }]) => source),
    ...schema.rules.assertions.flatMap((each) => ("pattern" in each ? each.pattern.source : [])),
  ]);
}
