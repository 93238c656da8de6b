import { REFERENCE_KEYWORDS } from "../../dialects/keywords";
import { isArray, isJsonType, type Json, type JsonType, member, stringMember } from "../../json/value";
import { reachOfEach } from "../../registry/definitions";
import { type SchemaNode, subschemas } from "../../registry/node";
import type { Registry } from "../../registry/registry";

/** What a schema says about a value's outside, with its references followed and its branches merged. */
export interface Shape {
  readonly properties: ReadonlyMap<string, readonly SchemaNode[]>;
  /** The names that every branch needs. */
  readonly required: ReadonlySet<string>;
  /** The schemas of members that have no fixed name. */
  readonly others: readonly SchemaNode[];
  readonly items: readonly SchemaNode[];
  readonly constants: ReadonlySet<Json>;
  /** The values that it allows for a property, where it lists them. */
  constantsOf(name: string): Json[];
  readonly types: ReadonlySet<JsonType>;
  /** How many schemas were merged: a union or an alias is less specific than its parts. */
  readonly parts: number;
}

const MERGED = new Set(["allOf", "anyOf", "oneOf", "if", "then", "else", "dependentSchemas", "dependencies"]);
const OTHERS = new Set(["additionalProperties", "patternProperties", "unevaluatedProperties"]);
const ITEMS = new Set(["items", "prefixItems", "additionalItems", "contains"]);
const INSIDE = new Set(["properties", ...OTHERS, ...ITEMS]);

/** Gives shapes, and remembers them for as long as it is kept. It reads what the author meant, whatever the dialect. */
export function shapesIn(registry: Registry): (node: SchemaNode) => Shape {
  const known = new Map<Json, Shape>();
  return (node) => {
    const shape = known.get(node.value) ?? shapeOf(registry, node);
    known.set(node.value, shape);
    return shape;
  };
}

function shapeOf(registry: Registry, start: SchemaNode): Shape {
  const properties = new Map<string, SchemaNode[]>();
  const required = new Set<string>();
  const others: SchemaNode[] = [];
  const items: SchemaNode[] = [];
  const types = new Set<JsonType>();
  const parts = partsOf(registry, start);
  for (const { node, always } of parts) {
    const schema = node.value;
    for (const name of listed(member(schema, "required"))) if (always && typeof name === "string") required.add(name);
    for (const type of listed(member(schema, "type"))) if (isJsonType(type)) types.add(type);
    for (const { node: child, keyword, key = "" } of subschemas(node, INSIDE)) {
      if (keyword === "properties") properties.set(key, [...(properties.get(key) ?? []), child]);
      else if (OTHERS.has(keyword) && typeof child.value === "object") others.push(child);
      else if (ITEMS.has(keyword)) items.push(child);
    }
  }
  // A message that lacks `$schema` is just the one that has to be recognised without it.
  required.delete("$schema");
  // Not from the property's own shape: one for every property would take several times the registry's memory.
  const constantsOf = (name: string) => [
    ...constantsIn(properties.get(name)?.flatMap((node) => partsOf(registry, node)) ?? []),
  ];
  return {
    properties,
    required,
    others,
    items,
    constants: constantsIn(parts),
    constantsOf,
    types,
    parts: parts.length,
  };
}

interface Part {
  readonly node: SchemaNode;
  /** It is in no branch. */
  readonly always: boolean;
}

/** The schemas that describe the same value as `start`. */
function partsOf(registry: Registry, start: SchemaNode): Part[] {
  const parts = new Map([[start.value, { node: start, always: true }]]);
  const reach = reachOfEach(registry.definitions(start.document));
  const include = (node: SchemaNode | undefined, always: boolean) => {
    if (node && !parts.has(node.value) && parts.size < reach) parts.set(node.value, { node, always });
  };
  for (const [schema, { node, always }] of parts) {
    for (const keyword of REFERENCE_KEYWORDS) {
      const reference = stringMember(schema, keyword);
      if (reference !== undefined) include(registry.resolve(node, reference).node, always);
    }
    for (const child of subschemas(node, MERGED)) include(child.node, always && child.keyword === "allOf");
  }
  return [...parts.values()];
}

function constantsIn(parts: readonly Part[]): Set<Json> {
  const values = parts.flatMap(({ node }) => [...listed(member(node.value, "enum")), member(node.value, "const")]);
  return new Set(values.filter((value) => value !== undefined && typeof value !== "object"));
}

function listed(value: Json | undefined): readonly Json[] {
  return isArray(value) ? value : value === undefined ? [] : [value];
}
