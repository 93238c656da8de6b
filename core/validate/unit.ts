import type { JsonNumber } from "../json/number";
import type { Json, JsonType } from "../json/value";
import type { Pattern } from "../patterns/pattern";
import type { DynamicScope } from "../registry/dynamic-scope";
import type { SchemaNode } from "../registry/node";
import type { LimitKeyword, Obstacle } from "./fault";

/** A schema as the engines see it: in one dynamic scope, with its dialect and its references settled. */
export interface Unit {
  readonly id: number;
  readonly node: SchemaNode;
  readonly scope: DynamicScope;
  /** Read on first use, so that a message pays only for what it reaches. */
  readonly rules: Rules;
  /** A reference leads here, so one value may arrive many times, or in a loop. */
  referenced: boolean;
}

/** A keyword that judges a value without a subschema. */
export type Assertion =
  | { readonly keyword: "false" | "uniqueItems" }
  | { readonly keyword: "type"; readonly types: readonly JsonType[] }
  | { readonly keyword: "enum" | "const"; readonly values: readonly Json[] }
  | { readonly keyword: LimitKeyword; readonly limit: JsonNumber }
  | { readonly keyword: "required"; readonly names: readonly string[] }
  | { readonly keyword: "dependentRequired"; readonly name: string; readonly names: readonly string[] }
  | { readonly keyword: "pattern"; readonly pattern: Pattern }
  | { readonly keyword: "format"; readonly format: string }
  /** It stands in the way of every value, or of those of one type. */
  | { readonly keyword: "obstacle"; readonly obstacle: Obstacle; readonly type?: "string" | "object" };

/** The keywords that count, in the terms of 2020-12 whatever the draft. */
export interface Rules {
  readonly assertions: readonly Assertion[];
  /** It has no subschemas. */
  readonly isLeaf: boolean;
  /** Some of its subschemas judge the same value as it does. */
  readonly appliesInPlace: boolean;
  /** Where it refers to, if it does nothing else. */
  readonly aliasOf?: Unit;
  /** What its `not` excludes, if it does nothing else. */
  readonly negationOf?: Unit;

  readonly references: readonly Unit[];
  readonly allOf: readonly Unit[];
  readonly anyOf: readonly Unit[];
  readonly oneOf: readonly Unit[];
  readonly not?: Unit;
  readonly condition?: { readonly test: Unit; readonly met?: Unit; readonly unmet?: Unit };
  readonly dependentSchemas: ReadonlyMap<string, Unit>;

  readonly properties: ReadonlyMap<string, Unit>;
  readonly patternProperties: readonly (readonly [Pattern, Unit])[];
  readonly additionalProperties?: Unit;
  readonly unevaluatedProperties?: Unit;
  readonly propertyNames?: Unit;

  readonly prefixItems: readonly Unit[];
  readonly items?: Unit;
  readonly unevaluatedItems?: Unit;
  /** Only since 2020-12 does `contains` hide the items that it `evaluates` from `unevaluatedItems`. */
  readonly contains?: { readonly unit: Unit; readonly min: number; readonly max?: number; readonly evaluates: boolean };

  /** A format that is not asserted, and so can only give a warning. */
  readonly advisedFormat?: string;
  /** Keywords that would count if the reading were lenient. */
  readonly ignored: readonly string[];
  /** Keywords whose value has no meaning. */
  readonly malformed: readonly string[];
}

const ends = new WeakMap<Unit, Unit>();

/** The end of a chain of bare references, however long. In a loop, a unit of that loop. */
export function unaliased(unit: Unit): Unit {
  if (!unit.rules.aliasOf) return unit;
  const chain = new Set<Unit>();
  let last = unit;
  for (; last.rules.aliasOf && !chain.has(last) && !ends.has(last); last = last.rules.aliasOf) chain.add(last);
  const end = ends.get(last) ?? last;
  for (const link of chain) ends.set(link, end);
  return end;
}

export function requiredBy({ rules }: Unit): readonly string[] {
  return rules.assertions.find((assertion) => assertion.keyword === "required")?.names ?? [];
}
