import { findSourceNode } from "../json/source-tree";
import { locateSource } from "../registry/positions";
import { itemsPath, mapValuesPath, propertyPath, tuplePath } from "./row-path";
import type { Rules, Unit } from "./unit";

/** A step into a value: a property by its name, a position in a tuple, any item, or any value of a map. */
export type Step = string | number | typeof ITEMS | typeof VALUES;
export const ITEMS = Symbol("items");
export const VALUES = Symbol("values");

export function stepPath(path: string, step: Step): string {
  if (typeof step === "string") return propertyPath(path, step);
  if (typeof step === "number") return tuplePath(path, step);
  return step === ITEMS ? itemsPath(path) : mapValuesPath(path);
}

export const otherItems = ({ rules }: Unit) => rules.items ?? rules.unevaluatedItems;
export const otherProperties = ({ rules }: Unit) => rules.additionalProperties ?? rules.unevaluatedProperties;

interface Part {
  readonly step: Step;
  readonly schema: Unit;
}

/** The subschemas that judge a property or an item, with properties in source order. */
export function partSchemas(unit: Unit): Part[] {
  const { prefixItems, contains, patternProperties, isLeaf } = unit.rules;
  if (isLeaf) return [];
  const at = (step: Step, schemas: readonly (Unit | undefined)[]): Part[] =>
    schemas.flatMap((schema) => (schema ? { step, schema } : []));
  return [
    ...[...propertiesInOrder(unit), ...prefixItems.entries()].map(([step, schema]): Part => ({ step, schema })),
    ...at(ITEMS, [otherItems(unit), contains?.unit]),
    ...at(VALUES, [...patternProperties.map(([, schema]) => schema), otherProperties(unit)]),
  ];
}

/** The subschemas for one property or item, the unevaluated keywords aside. */
export function unitsForPart(rules: Rules, key: string | number): Unit[] {
  if (typeof key === "number") {
    const unit = rules.prefixItems[key] ?? rules.items;
    return unit ? [unit] : [];
  }
  const named = rules.properties.get(key);
  const units = named ? [named] : [];
  for (const [{ expression }, unit] of rules.patternProperties) if (expression.test(key)) units.push(unit);
  return units.length === 0 && rules.additionalProperties ? [rules.additionalProperties] : units;
}

/** A schema's properties as they are written. Parsing puts names like `404` first, so only those need the text. */
function propertiesInOrder({ node, rules }: Unit): [name: string, schema: Unit][] {
  const entries = [...rules.properties];
  if (entries.length < 2 || !/^\d+$/.test(entries[0]?.[0] ?? "")) return entries;
  const { children } = findSourceNode(locateSource(node.document.source).tree, `${node.pointer}/properties`);
  const places = new Map(children.map(({ key }, index) => [key?.name, index]));
  const placeOf = (name: string) => places.get(name) ?? children.length;
  return entries.sort(([a], [b]) => placeOf(a) - placeOf(b));
}
