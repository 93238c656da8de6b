import { type Json, partsOf } from "../json/value";
import { schemasForPart } from "../schema/parts";
import type { Schema } from "../schema/schema";
import type { SchemaReader } from "../schema/schema-reader";
import { type Applied, unevaluatedFor } from "../validate/applied";
import type { Run } from "../validate/run";
import type { ValuePlace } from "../validate/value-place";
import type { FaultCandidate } from "./candidate";
import { MOST_FAULTS } from "./explain";

/** Where honouring the keywords that a dialect ignores would turn the verdict; nothing if it would stand. */
export function decisiveIgnoredKeywords(
  { run, root }: Applied,
  lenient: SchemaReader,
  lenientRun: Run,
  start: ValuePlace,
  valid: boolean,
): FaultCandidate[] {
  if (lenientRun.verdict(lenient.schema(root.node), start.value) !== !valid) return [];
  const differs = (schema: Schema, value: Json) =>
    run.accepts(schema, value) !== lenientRun.accepts(lenient.schema(schema.node, schema.scope), value);

  const candidates: FaultCandidate[] = [];
  const visited = new Map<ValuePlace, Set<Schema>>();
  const visit = (schema: Schema, place: ValuePlace) => {
    const seen = visited.get(place) ?? new Set();
    if (seen.has(schema) || candidates.length >= MOST_FAULTS) return;
    visited.set(place, seen.add(schema));
    const { rules, node } = schema;
    const { test, met, unmet } = rules.condition ?? {};
    const { references, allOf, anyOf, oneOf, dependentSchemas, not, contains } = rules;
    const inPlace = [...references, ...allOf, ...anyOf, ...oneOf, ...dependentSchemas.values(), not, test, met, unmet];
    let isInnermost = true;
    const follow = (children: readonly (Schema | undefined)[], value: Json, key?: string | number) => {
      for (const child of children) {
        if (!child || !differs(child, value)) continue;
        isInnermost = false;
        visit(child, key === undefined ? place : place.child(key));
      }
    };
    follow(inPlace, place.value);
    for (const [key, part] of partsOf(place.value)) {
      const contained = typeof key === "number" ? contains?.schema : undefined;
      follow([...schemasForPart(rules, key), unevaluatedFor(rules, key), contained], part, key);
    }
    if (!isInnermost || rules.ignored.length === 0) return;
    const { dialect } = node.resource;
    const besideReference = dialect.refStandsAlone && rules.references.length > 0;
    const cause = { keywords: rules.ignored, dialect: dialect.name, besideReference, validIfHonoured: !valid };
    candidates.push({ cause: { code: "ignored-keyword", ...cause }, place, schema });
  };
  visit(root, start);
  return candidates;
}
