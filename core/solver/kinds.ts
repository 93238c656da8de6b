import { type Json, type JsonType, typeOf } from "../json/value";

/** The types, with `number` split so that every value has one kind. Each is a bit, so a set of them is a number. */
export const KIND = { string: 1, integer: 2, boolean: 4, object: 8, array: 16, fraction: 32, null: 64 } as const;
export const EVERY_KIND = 127;
export const NUMBERS = KIND.integer | KIND.fraction;

export function kindsOfType(type: JsonType): number {
  return type === "number" ? NUMBERS : KIND[type];
}

export function kindOf(value: Json): number {
  const type = typeOf(value);
  return type === "number" ? KIND.fraction : KIND[type];
}
