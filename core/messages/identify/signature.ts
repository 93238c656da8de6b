import type { Json } from "../../json/value";
import { isObject, isScalar, type JsonType } from "../../json/value";
import { ValueSet } from "../../json/value-set";
import { memoized } from "../../memoized";
import { reachOfEach } from "../../registry/definitions";
import type { Registry } from "../../registry/registry";
import { partSchemas, VALUES } from "../../schema/parts";
import type { Unit } from "../../schema/unit";
import { inPlaceSchemas, ownTypes, ownValues, requiredBy } from "../../schema/unit";

/** What a schema says about a value's outside, with its references followed and its branches merged. */
export interface Signature {
  readonly properties: ReadonlyMap<string, readonly Unit[]>;
  /** The names that every branch needs. */
  readonly required: ReadonlySet<string>;
  /** The schemas of members that have no fixed name. */
  readonly others: readonly Unit[];
  readonly items: readonly Unit[];
  readonly constants: ValueSet;
  /** The values that it allows for a property, where it lists them. */
  constantsOf(name: string): readonly Json[];
  readonly types: readonly JsonType[];
  /** How many schemas were merged: a union or an alias is less specific than its parts. */
  readonly parts: number;
}

/** Identifying goes by what the author meant, whatever the dialect makes of it. */
export const AS_MEANT = { lenient: true };

export const signatureOf = memoized((start: Unit, registry: Registry): Signature => {
  const properties = new Map<string, Unit[]>();
  const required = new Set<string>();
  const others: Unit[] = [];
  const items: Unit[] = [];
  const parts = mergedWith(start, registry);
  for (const [unit, always] of parts) {
    for (const name of always ? requiredBy(unit) : []) required.add(name);
    for (const { step, schema } of partSchemas(unit)) {
      if (typeof step === "string") properties.set(step, [...(properties.get(step) ?? []), schema]);
      else if (step !== VALUES) items.push(schema);
      else if (isObject(schema.node.value)) others.push(schema);
    }
  }
  // A message that lacks `$schema` is just the one that has to be recognised without it.
  required.delete("$schema");
  // Not from the property's own signature: one for every property would take several times the registry's memory.
  const constantsOf = (name: string) =>
    constantsIn(properties.get(name)?.flatMap((unit) => [...mergedWith(unit, registry).keys()]) ?? []).values;
  const units = [...parts.keys()];
  const types = [...new Set(units.flatMap((unit) => ownTypes(unit) ?? []))];
  return { properties, required, others, items, constants: constantsIn(units), constantsOf, types, parts: parts.size };
});

/** The schemas that describe the same value as `start`, each with whether it is in no branch. */
function mergedWith(start: Unit, registry: Registry): Map<Unit, boolean> {
  const parts = new Map([[start, true]]);
  const reach = reachOfEach(registry.definitions(start.node.document));
  for (const [unit, always] of parts) {
    const { references, allOf, condition, appliesInPlace } = unit.rules;
    for (const [index, each] of (appliesInPlace ? [...inPlaceSchemas(unit), condition?.test] : []).entries()) {
      if (each && !parts.has(each) && parts.size < reach)
        parts.set(each, always && index < references.length + allOf.length);
    }
  }
  return parts;
}

function constantsIn(units: readonly Unit[]): ValueSet {
  return new ValueSet(
    units.flatMap((unit) => ownValues(unit) ?? []).filter((value) => isScalar(value) && value !== null),
  );
}
