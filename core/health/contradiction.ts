import type { Formula } from "../examples/formula";
import { KIND } from "../examples/kinds";
import { profileOf } from "../examples/profile";
import { Search } from "../examples/search";
import { formulaOf } from "../examples/translate";
import type { Unit } from "../schema/unit";
import { requiredBy } from "../schema/unit";
import { conjunctsOf } from "./conjuncts";

const STEPS = 1500;

/** Whether it is proved that no value satisfies the schema, where that is neither meant nor the fault of one part. */
export function isContradiction(unit: Unit): boolean {
  if (rejectsOnPurpose(unit) || !isWorthSearching(unit) || !haveNoValue([formulaOf(unit)])) return false;
  const { references, allOf, anyOf, oneOf, properties, prefixItems, items } = unit.rules;
  const required = requiredBy(unit).flatMap((name) => properties.get(name) ?? []);
  const inside = [...required, ...prefixItems, ...(items ? [items] : [])];
  const parts = [...references, ...allOf, ...anyOf, ...oneOf, ...inside.filter(({ node }) => node.value !== false)];
  return !parts.some((part) => haveNoValue([formulaOf(part)]));
}

export function haveNoValue(formulas: readonly Formula[], steps = STEPS): boolean {
  return new Search(steps).find(formulas).status === "none";
}

/** `not: {}` is how older drafts write `false`. */
function rejectsOnPurpose({ rules: { not } }: Unit): boolean {
  return not?.rules.isLeaf === true && not.rules.assertions.length === 0;
}

/** Building a whole object costs most, so that waits for a sign that its parts get in each other's way. */
function isWorthSearching(unit: Unit): boolean {
  const may = profileOf(formulaOf(unit))?.may;
  if (may === undefined || (may & KIND.object) === 0) return may !== undefined;
  if (may !== KIND.object) return false;
  const conjuncts = conjunctsOf(unit);
  if (conjuncts.some(limitsNames)) return true;
  return [...new Set(conjuncts.flatMap(requiredBy))].some((name) => {
    const schemas = conjuncts.flatMap(({ rules }) => rules.properties.get(name) ?? []);
    return (schemas.length > 1 || schemas[0]?.node.value === false) && haveNoValue(schemas.map(formulaOf));
  });
}

function limitsNames({ rules }: Unit): boolean {
  const isClosed = rules.additionalProperties?.node.value === false;
  const wantsMore = rules.assertions.some(
    (each) => each.keyword === "minProperties" && Number(each.limit) > rules.properties.size,
  );
  return (
    (isClosed && (wantsMore || rules.anyOf.length + rules.oneOf.length > 0)) ||
    !!rules.not ||
    !!rules.propertyNames ||
    rules.assertions.some(({ keyword }) => keyword === "maxProperties")
  );
}
