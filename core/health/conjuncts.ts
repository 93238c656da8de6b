import { reachable, schemasForProperty } from "../examples/subschemas";
import type { Unit } from "../validate/unit";

/** A schema and all that apply with it without condition, through `allOf` and references. */
export function conjunctsOf(unit: Unit): Unit[] {
  return reachable([unit], ({ rules }) => [...rules.references, ...rules.allOf]);
}

/** Whether `additionalProperties: false` keeps a property of this name out. */
export function isClosedTo(unit: Unit, name: string): boolean {
  const { additionalProperties } = unit.rules;
  return additionalProperties?.node.value === false && schemasForProperty(unit, name)[0] === additionalProperties;
}

export function requiredBy({ rules }: Unit): readonly string[] {
  return rules.assertions.flatMap((assertion) => (assertion.keyword === "required" ? assertion.names : []));
}
