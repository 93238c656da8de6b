import { reachable, schemasForProperty } from "../examples/subschemas";
import type { Rules, Unit } from "../validate/unit";

/** Each link of a long chain would otherwise walk all the links after it. */
const MOST_RELATIVES = 100;

/** The nearest of the schemas that `next` leads to, `unit` itself first. */
export function relativesOf(unit: Unit, next: (rules: Rules) => readonly (Unit | undefined)[]): Unit[] {
  let left = MOST_RELATIVES;
  return reachable([unit], ({ rules }) => (left-- > 0 ? next(rules) : []));
}

/** A schema and those that apply with it without condition, through `allOf` and references. */
export function conjunctsOf(unit: Unit): Unit[] {
  return relativesOf(unit, (rules) => [...rules.references, ...rules.allOf]);
}

/** Whether `additionalProperties: false` keeps a property of this name out. */
export function isClosedTo(unit: Unit, name: string): boolean {
  const { additionalProperties } = unit.rules;
  return additionalProperties?.node.value === false && schemasForProperty(unit, name)[0] === additionalProperties;
}
