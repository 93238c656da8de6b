import { has, ofKind } from "../examples/formula";
import { KIND } from "../examples/kinds";
import { formulaOf } from "../examples/translate";
import { translateUnevaluated } from "../examples/translate-unevaluated";
import { appendPointer } from "../json/pointer";
import { member } from "../json/value";
import { keywordValue } from "../registry/node";
import { requiredBy, type Unit } from "../schema/unit";
import { conjunctsOf, isClosedTo, mayBe } from "./conjuncts";
import { haveNoValue } from "./contradiction";
import type { Cause, Forbidden, Hit } from "./finding";

export function requiredButForbidden(conjuncts: readonly Unit[]): Cause | undefined {
  const forbidden = firstForbidden(conjuncts);
  return forbidden && { code: "required-forbidden", ...forbidden };
}

/**
 * The branches and dependencies of `unit` that need a property which a closed object keeps out. `around` is what
 * applies wherever it stands. What only a user of it adds doesn't count: that is how a shared definition is narrowed.
 */
export function* unusableParts(unit: Unit, around: readonly Unit[]): Iterable<Hit> {
  if (!mayBe(KIND.object, around) || firstForbidden(around)) return;
  const { anyOf, oneOf, condition, dependentSchemas, assertions } = unit.rules;
  const allows = (names: readonly string[]) => !firstForbidden(around, names);
  const clashOf = (part: Unit) => {
    const own = conjunctsOf(part);
    const forbidden = firstForbidden([...around, ...own]);
    // A part that has a clash all by itself has a finding of its own.
    return forbidden && mayBe(KIND.object, own) && !firstForbidden(own) ? forbidden : undefined;
  };

  // Where a condition or a trigger is kept out too, what follows from it rejects nothing.
  const met = condition && allows(requiredBy(condition.test)) ? condition.met : undefined;
  for (const branch of [...anyOf, ...oneOf, met, condition?.unmet]) {
    const forbidden = branch && clashOf(branch);
    if (forbidden) yield { code: "branch-forbidden", at: branch.node.pointer, ...forbidden };
  }
  for (const [trigger, dependent] of dependentSchemas) {
    const forbidden = allows([trigger]) && clashOf(dependent);
    if (forbidden) yield { code: "dependency-forbidden", at: dependent.node.pointer, trigger, ...forbidden };
  }
  for (const assertion of assertions) {
    if (assertion.keyword !== "dependentRequired") continue;
    const { name: trigger, names } = assertion;
    const forbidden = allows([trigger]) && firstForbidden(around, names);
    if (!forbidden) continue;
    const keyword = member(keywordValue(unit.node, assertion.keyword), trigger) ? assertion.keyword : "dependencies";
    yield {
      code: "dependency-forbidden",
      at: appendPointer(unit.node.pointer, keyword, trigger),
      trigger,
      ...forbidden,
    };
  }
}

/** The first of the names that one of the schemas, which all apply to one object, is closed to. */
function firstForbidden(schemas: readonly Unit[], names?: readonly string[]): Forbidden | undefined {
  const closed = schemas.filter(
    ({ rules }) => (rules.additionalProperties ?? rules.unevaluatedProperties)?.node.value === false,
  );
  if (closed.length === 0) return undefined;
  for (const property of names ?? schemas.flatMap(requiredBy)) {
    if (closed.some((unit) => isClosedTo(unit, property))) return { property, by: "additionalProperties" };
    if (closed.some((unit) => neverEvaluates(unit, property))) return { property, by: "unevaluatedProperties" };
  }
  return undefined;
}

function neverEvaluates(unit: Unit, name: string): boolean {
  if (unit.rules.additionalProperties || conjunctsOf(unit).some(({ rules }) => rules.properties.has(name)))
    return false;
  return haveNoValue([ofKind(KIND.object), has(name), ...translateUnevaluated(unit, formulaOf)]);
}
