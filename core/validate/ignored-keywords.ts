import type { Json } from "../json/value";
import { partsOf } from "../json/value";
import { unitsForPart } from "../schema/parts";
import type { Plan } from "../schema/plan";
import type { Unit } from "../schema/unit";
import { type Applied, unevaluatedFor } from "./applied";
import { MOST_FAULTS } from "./explain";
import type { Failure } from "./failure";
import type { Place } from "./place";
import type { Run } from "./run";

/** Where honouring the keywords that a dialect ignores would turn the verdict; nothing if it would stand. */
export function decisiveIgnoredKeywords(
  { run, root }: Applied,
  lenient: Plan,
  lenientRun: Run,
  start: Place,
  valid: boolean,
): Failure[] {
  if (lenientRun.verdict(lenient.unit(root.node), start.value) !== !valid) return [];
  const differs = (unit: Unit, value: Json) =>
    run.accepts(unit, value) !== lenientRun.accepts(lenient.unit(unit.node, unit.scope), value);

  const failures: Failure[] = [];
  const visited = new Map<Place, Set<Unit>>();
  const visit = (unit: Unit, place: Place) => {
    const seen = visited.get(place) ?? new Set();
    if (seen.has(unit) || failures.length >= MOST_FAULTS) return;
    visited.set(place, seen.add(unit));
    const { rules, node } = unit;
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
        ...unitsForPart(rules, key),
        unevaluatedFor(rules, key),
        typeof key === "number" ? rules.contains?.unit : undefined,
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
    failures.push({ cause: { code: "ignored-keyword", ...cause }, place, unit });
  };
  visit(root, start);
  return failures;
}
