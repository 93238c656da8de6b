import { reachable } from "../reachable";
import { schemasForPart } from "../schema/parts";
import type { Schema } from "../schema/schema";
import { profileOf } from "../solver/profile";
import { formulaOf } from "../solver/translate";

/** Each link of a long chain would otherwise walk all the links after it. */
const MOST_RELATIVES = 100;

/** The nearest of the schemas that `next` leads to, `schema` itself first. */
export function relativesOf(schema: Schema, next: (schema: Schema) => readonly (Schema | undefined)[]): Schema[] {
  let left = MOST_RELATIVES;
  return reachable([schema], (each) => (left-- > 0 ? next(each) : []));
}

/** A schema and those that apply with it without condition, through `allOf` and references. */
export function conjunctsOf(schema: Schema): Schema[] {
  return relativesOf(schema, ({ rules }) => [...rules.references, ...rules.allOf]);
}

/** Whether `additionalProperties: false` keeps a property of this name out. */
export function isClosedTo(schema: Schema, name: string): boolean {
  const { additionalProperties, assertions } = schema.rules;
  if (additionalProperties?.node.value !== false) return false;
  // A key of `patternProperties` that doesn't compile may be meant for any name.
  if (assertions.some((each) => each.keyword === "obstacle" && each.type === "object")) return false;
  return schemasForPart(schema.rules, name)[0] === additionalProperties;
}

/** Whether the types of all these schemas leave room for a value of this kind. */
export function mayBe(kind: number, schemas: readonly Schema[]): boolean {
  return schemas.every((schema) => (profileOf(formulaOf(schema))?.may ?? 0) & kind);
}
