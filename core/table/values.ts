import { type Json, type JsonType, typeOf } from "../json/value";
import { identity } from "../json/value-set";
import { writeJson } from "../json/write";
import { memoized } from "../memoized";
import { ownTypes, ownValues, type Schema } from "../schema/schema";
import { admits, declaredTypesOf, type Types } from "./declared-types";
import type { Fork, Shape } from "./shape";

/** A value that a schema spells out, and where. */
export interface Value {
  readonly json: Json;
  readonly part: Schema;
  /** The branch of a union that holds only this value, and may describe it. */
  readonly branch?: Shape;
}

/** The values that the `const` and `enum` of a shape's parts leave; undefined where it has neither. */
const listedIn = ({ parts }: Shape) => common(parts.map((part) => ownValues(part)?.map((json) => ({ json, part }))));

/** The only values allowed, also where a union lists them. */
export const valuesOf: (shape: Shape) => readonly Value[] | undefined = memoized((shape) =>
  common([...shape.forks.map(forkValues), listedIn(shape)])?.filter(({ json }) =>
    admits(declaredTypesOf(shape), typeOf(json)),
  ),
);

/** A fork whose branches list only values of these types. */
export function limitValues(fork: Fork, limitedTo: Types): Fork {
  const fits = (type: JsonType) => admits(limitedTo, type);
  if (!limitedTo || listedInFork(fork).every(fits)) return fork;
  const limit = (shape: Shape) => (listedTypes(shape).every(fits) ? shape : { ...shape, limitedTo });
  return { ...fork, branches: fork.branches.map(({ shape, guard }) => ({ shape: limit(shape), guard })) };
}

const listedTypes: (shape: Shape) => readonly JsonType[] = memoized((shape) => [
  ...new Set(valuesOf(shape)?.map(({ json }) => typeOf(json)) ?? shape.forks.flatMap(listedInFork)),
]);
const listedInFork = memoized(({ branches }: Fork) => [
  ...new Set(branches.flatMap(({ shape }) => listedTypes(shape))),
]);

export const forkValues = memoized(({ kind, branches }: Fork): readonly Value[] | undefined => {
  if (kind === "if") return undefined;
  const shapes = branches.map(({ shape }) => shape);
  const open = shapes.filter((shape) => !valuesOf(shape));
  const nulls = open.flatMap(({ parts }) => parts.find((part) => `${ownTypes(part)}` === "null") ?? []);
  if (nulls.length < open.length || open.length === shapes.length) return undefined;
  return distinct([...valuesAmong(shapes), ...nulls.map((part) => ({ json: null, part }))]);
});

export function valuesAmong(shapes: readonly Shape[]): Value[] {
  return distinct(
    shapes.flatMap((branch) => {
      const values = valuesOf(branch) ?? [];
      return values.length === 1 ? values.map((value) => ({ branch, ...value })) : values;
    }),
  );
}

function common(lists: readonly (readonly Value[] | undefined)[]): readonly Value[] | undefined {
  const [first, ...others] = lists.filter((list) => list !== undefined);
  const allowed = others.map((list) => new Set(list.map(identityOf)));
  return others.length === 0 ? first : first?.filter((value) => allowed.every((set) => set.has(identityOf(value))));
}

function distinct(values: readonly Value[]): Value[] {
  const seen = new Set<string>();
  return values.filter((value) => !seen.has(identityOf(value)) && seen.add(identityOf(value)));
}

const identityOf = ({ json }: Value) => identity(json);

const READS_AS_OTHER_TYPE = /^(?:true|false|null|-?\d[\d.e+-]*|[[{"].*)$/is;
const HARD_TO_SEE = /^$|^\s|\s$|\p{Cc}/u;

/** A value as a reader sees it. A string goes without quotes, unless that hides it or, `amongOtherTypes`, its type. */
export function spell(json: Json, amongOtherTypes = false): string {
  if (typeof json !== "string") return writeJson(json, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");
  return HARD_TO_SEE.test(json) || (amongOtherTypes && READS_AS_OTHER_TYPE.test(json)) ? JSON.stringify(json) : json;
}

export const spellAll = (values: readonly Value[]) => values.map(({ json }) => spell(json));
