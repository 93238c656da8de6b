import type { Schema } from "../schema/schema";
import { EVERY_KIND } from "./kinds";
import { profileOf } from "./profile";
import { formulaOf } from "./translate";

/** Whether it gives a schema for properties of any name. `{}` says no more than its absence, and `false` allows none. */
export function describesOtherProperties({ rules }: Schema): boolean {
  return [rules.additionalProperties, rules.unevaluatedProperties, rules.propertyNames].some((schema) => {
    const profile = profileOf(formulaOf(schema));
    return profile?.must !== EVERY_KIND && profile?.may !== 0;
  });
}
