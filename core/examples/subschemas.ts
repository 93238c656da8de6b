import type { Unit } from "../schema/unit";
import { EVERY_KIND } from "./kinds";
import { profileOf } from "./profile";
import { formulaOf } from "./translate";

/** `start` and all that `next` leads to, each once. */
export function reachable(start: readonly Unit[], next: (unit: Unit) => readonly (Unit | undefined)[]): Unit[] {
  const reached = new Set(start);
  for (const unit of reached) for (const other of next(unit)) if (other) reached.add(other);
  return [...reached];
}

/** Whether it gives a schema for properties of any name. `{}` says no more than its absence, and `false` allows none. */
export function describesOtherProperties({ rules }: Unit): boolean {
  return [rules.additionalProperties, rules.unevaluatedProperties, rules.propertyNames].some((unit) => {
    const profile = profileOf(formulaOf(unit));
    return profile?.must !== EVERY_KIND && profile?.may !== 0;
  });
}
