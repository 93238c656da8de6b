import { isObject, isScalar, type Json, type JsonType } from "../../json/value";
import { ValueSet } from "../../json/value-set";
import { memoized } from "../../memoized";
import { reachOfEach } from "../../registry/definitions";
import type { Registry } from "../../registry/registry";
import { partSchemas, VALUES } from "../../schema/parts";
import { inPlaceSchemas, ownTypes, ownValues, requiredBy, type Schema } from "../../schema/schema";

/** What a schema says about a value's outside, with its references followed and its branches merged. */
export interface Signature {
  readonly properties: ReadonlyMap<string, readonly Schema[]>;
  /** The names that every branch needs. */
  readonly required: ReadonlySet<string>;
  /** The schemas of members that have no fixed name. */
  readonly others: readonly Schema[];
  readonly items: readonly Schema[];
  readonly constants: ValueSet;
  /** The values that it allows for a property, where it lists them. */
  constantsOf(name: string): readonly Json[];
  readonly types: readonly JsonType[];
  /** How many schemas were merged: a union or an alias is less specific than its parts. */
  readonly parts: number;
}

/** Identifying goes by what the author meant, whatever the dialect makes of it. */
export const AS_MEANT = { lenient: true };

export const signatureOf = memoized((start: Schema, registry: Registry): Signature => {
  const properties = new Map<string, Schema[]>();
  const required = new Set<string>();
  const others: Schema[] = [];
  const items: Schema[] = [];
  const parts = mergedWith(start, registry);
  for (const [schema, always] of parts) {
    for (const name of always ? requiredBy(schema) : []) required.add(name);
    for (const { step, subschema } of partSchemas(schema)) {
      if (typeof step === "string") properties.set(step, [...(properties.get(step) ?? []), subschema]);
      else if (step !== VALUES) items.push(subschema);
      else if (isObject(subschema.node.value)) others.push(subschema);
    }
  }
  // A message that lacks `$schema` is just the one that has to be recognised without it.
  required.delete("$schema");
  // Not from the property's own signature: one for every property would take several times the registry's memory.
  const constantsOf = (name: string) =>
    constantsIn(properties.get(name)?.flatMap((schema) => [...mergedWith(schema, registry).keys()]) ?? []).values;
  const schemas = [...parts.keys()];
  const types = [...new Set(schemas.flatMap((schema) => ownTypes(schema) ?? []))];
  return {
    properties,
    required,
    others,
    items,
    constants: constantsIn(schemas),
    constantsOf,
    types,
    parts: parts.size,
  };
});

/** The schemas that describe the same value as `start`, each with whether it is in no branch. */
function mergedWith(start: Schema, registry: Registry): Map<Schema, boolean> {
  const parts = new Map([[start, true]]);
  const reach = reachOfEach(registry.definitions(start.node.document));
  for (const [schema, always] of parts) {
    const { references, allOf, condition, appliesInPlace } = schema.rules;
    for (const [index, each] of (appliesInPlace ? [...inPlaceSchemas(schema), condition?.test] : []).entries()) {
      if (each && !parts.has(each) && parts.size < reach)
        parts.set(each, always && index < references.length + allOf.length);
    }
  }
  return parts;
}

function constantsIn(schemas: readonly Schema[]): ValueSet {
  return new ValueSet(
    schemas.flatMap((schema) => ownValues(schema) ?? []).filter((value) => isScalar(value) && value !== null),
  );
}
