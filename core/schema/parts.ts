import { findSourceNode } from "../json/source-tree";
import { locateSource } from "../registry/positions";
import { itemsPath, mapValuesPath, propertyPath, tuplePath } from "./row-path";
import type { Rules, Schema } from "./schema";

/** A step into a value: a property by its name, a position in a tuple, any item, or any value of a map. */
export type Step = string | number | typeof ITEMS | typeof VALUES;
export const ITEMS = Symbol("items");
export const VALUES = Symbol("values");

export function stepPath(path: string, step: Step): string {
  if (typeof step === "string") return propertyPath(path, step);
  if (typeof step === "number") return tuplePath(path, step);
  return step === ITEMS ? itemsPath(path) : mapValuesPath(path);
}

export const otherItems = ({ rules }: Schema) => rules.items ?? rules.unevaluatedItems;
export const otherProperties = ({ rules }: Schema) => rules.additionalProperties ?? rules.unevaluatedProperties;

interface Part {
  readonly step: Step;
  readonly subschema: Schema;
}

/** The subschemas that judge a property or an item, with properties in source order. */
export function partSchemas(schema: Schema): Part[] {
  const { prefixItems, contains, patternProperties, isLeaf } = schema.rules;
  if (isLeaf) return [];
  const at = (step: Step, subschemas: readonly (Schema | undefined)[]): Part[] =>
    subschemas.flatMap((subschema) => (subschema ? { step, subschema } : []));
  return [
    ...[...propertiesInOrder(schema), ...prefixItems.entries()].map(([step, subschema]): Part => ({ step, subschema })),
    ...at(ITEMS, [otherItems(schema), contains?.schema]),
    ...at(VALUES, [...patternProperties.map(([, subschema]) => subschema), otherProperties(schema)]),
  ];
}

/** The subschemas for one property or item, the unevaluated keywords aside. */
export function schemasForPart(rules: Rules, key: string | number): Schema[] {
  if (typeof key === "number") {
    const schema = rules.prefixItems[key] ?? rules.items;
    return schema ? [schema] : [];
  }
  const named = rules.properties.get(key);
  const schemas = named ? [named] : [];
  for (const [{ expression }, schema] of rules.patternProperties) if (expression.test(key)) schemas.push(schema);
  return schemas.length === 0 && rules.additionalProperties ? [rules.additionalProperties] : schemas;
}

/** A schema's properties as they are written. Parsing puts names like `404` first, so only those need the text. */
function propertiesInOrder({ node, rules }: Schema): [name: string, subschema: Schema][] {
  const entries = [...rules.properties];
  if (entries.length < 2 || !/^\d+$/.test(entries[0]?.[0] ?? "")) return entries;
  const { children } = findSourceNode(locateSource(node.document.source).tree, `${node.pointer}/properties`);
  const places = new Map(children.map(({ key }, index) => [key?.name, index]));
  const placeOf = (name: string) => places.get(name) ?? children.length;
  return entries.sort(([a], [b]) => placeOf(a) - placeOf(b));
}
