import type { JsonType } from "../json/value";
import { memoized } from "../memoized";
import { ownTypes } from "../schema/schema";
import type { Fork, Shape } from "./shape";

/** Undefined stands for any type, and the empty list for no value at all. */
export type Types = readonly JsonType[] | undefined;

/** The types that a shape's `type` keywords leave, whichever values it lists. */
export const declaredTypesOf: (shape: Shape) => Types = memoized(({ parts, forks, limitedTo }) =>
  [...parts.map(ownTypes), ...forks.map(declaredInFork)].reduce(intersect, limitedTo),
);

const declaredInFork = memoized(({ branches }: Fork) => unite(branches.map(({ shape }) => declaredTypesOf(shape))));

/** Whether a value whose narrowest type is `type` has one of `types`. */
export function admits(types: Types, type: JsonType): boolean {
  return !types || types.includes(type) || (type === "integer" && types.includes("number"));
}

export function intersect(a: Types, b: Types): Types {
  if (!a || !b) return a ?? b;
  const shared = a.flatMap((type): JsonType[] => {
    if (b.includes(type)) return [type];
    return isNumeric(type) && b.some(isNumeric) ? ["integer"] : [];
  });
  return [...new Set(shared)];
}

const isNumeric = (type: JsonType) => type === "number" || type === "integer";

export function unite(lists: readonly Types[]): Types {
  if (lists.includes(undefined)) return undefined;
  const types = new Set(lists.flatMap((list) => list ?? []));
  if (types.has("number")) types.delete("integer");
  if (types.delete("null")) types.add("null");
  return [...types];
}
