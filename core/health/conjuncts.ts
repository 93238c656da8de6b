import { profileOf } from "../examples/profile";
import { reachable } from "../examples/subschemas";
import { formulaOf } from "../examples/translate";
import { unitsForPart } from "../schema/parts";
import type { Unit } from "../schema/unit";

/** Each link of a long chain would otherwise walk all the links after it. */
const MOST_RELATIVES = 100;

/** The nearest of the schemas that `next` leads to, `unit` itself first. */
export function relativesOf(unit: Unit, next: (unit: Unit) => readonly (Unit | undefined)[]): Unit[] {
  let left = MOST_RELATIVES;
  return reachable([unit], (each) => (left-- > 0 ? next(each) : []));
}

/** A schema and those that apply with it without condition, through `allOf` and references. */
export function conjunctsOf(unit: Unit): Unit[] {
  return relativesOf(unit, ({ rules }) => [...rules.references, ...rules.allOf]);
}

/** Whether `additionalProperties: false` keeps a property of this name out. */
export function isClosedTo(unit: Unit, name: string): boolean {
  const { additionalProperties, assertions } = unit.rules;
  if (additionalProperties?.node.value !== false) return false;
  // A key of `patternProperties` that doesn't compile may be meant for any name.
  if (assertions.some((each) => each.keyword === "obstacle" && each.type === "object")) return false;
  return unitsForPart(unit.rules, name)[0] === additionalProperties;
}

/** Whether the types of all these schemas leave room for a value of this kind. */
export function mayBe(kind: number, units: readonly Unit[]): boolean {
  return units.every((unit) => (profileOf(formulaOf(unit))?.may ?? 0) & kind);
}
