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
    const inPlace = [
      ...rules.references,
      ...rules.allOf,
      ...rules.anyOf,
      ...rules.oneOf,
      ...rules.dependentSchemas.values(),
    ];
    let isInnermost = true;
    for (const child of [...inPlace, rules.not, test, met, unmet]) {
      if (!child || !differs(child, place.value)) continue;
      isInnermost = false;
      visit(child, place);
    }
    for (const [key, part] of partsOf(place.value)) {
      for (const child of [
        ...schemasForPart(rules, key),
        unevaluatedFor(rules, key),
        typeof key === "number" ? rules.contains?.schema : undefined,
      ]) {
        if (!child || !differs(child, part)) continue;
        isInnermost = false;
        visit(child, place.child(key));
      }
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
