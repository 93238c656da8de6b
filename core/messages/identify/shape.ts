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
  readonly types: ReadonlySet<JsonType>;
  /** How many schemas were merged: a union or an alias is less specific than its parts. */
  readonly parts: number;
}

const BRANCHES = new Set(["anyOf", "oneOf", "if", "then", "else", "dependentSchemas", "dependencies"]);
const OTHERS = new Set(["additionalProperties", "patternProperties", "unevaluatedProperties"]);
const ITEMS = new Set(["items", "prefixItems", "additionalItems", "contains"]);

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
  const constants = new Set<Json>();
  const types = new Set<JsonType>();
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
    for (const name of listed(member(schema, "required"))) if (always && typeof name === "string") required.add(name);
    for (const type of listed(member(schema, "type"))) if (isJsonType(type)) types.add(type);
    for (const value of [...listed(member(schema, "enum")), member(schema, "const")]) {
      if (value !== undefined && typeof value !== "object") constants.add(value);
    }
    for (const { node: child, keyword, key = "" } of subschemas(node)) {
      if (keyword === "properties") properties.set(key, [...(properties.get(key) ?? []), child]);
      else if (keyword === "allOf" || BRANCHES.has(keyword)) include(child, always && keyword === "allOf");
      else if (OTHERS.has(keyword) && typeof child.value === "object") others.push(child);
      else if (ITEMS.has(keyword)) items.push(child);
    }
  }
  // A message that lacks `$schema` is just the one that has to be recognised without it.
  required.delete("$schema");
  return { properties, required, others, items, constants, types, parts: parts.size };
}

function listed(value: Json | undefined): readonly Json[] {
  return isArray(value) ? value : value === undefined ? [] : [value];
}

/** The values that a shape allows for a property, where it lists them. */
export function constantsOf(shape: Shape, name: string, shapeAt: (node: SchemaNode) => Shape): Json[] {
  return [...new Set(shape.properties.get(name)?.flatMap((node) => [...shapeAt(node).constants]))];
}
