import { KEYWORDS, REFERENCE_KEYWORDS } from "../dialects/keywords";
import { isArray, isJsonType, isObject, type JsonType, member } from "../json/value";
import { writeJson } from "../json/write";
import { annotation } from "../registry/annotations";
import { EMPTY_SCOPE, enterScope, followReference } from "../registry/dynamic-scope";
import { childNode, keywordValue, type SchemaNode, subschemas } from "../registry/node";
import type { Resolver } from "../registry/resolver";

/**
 * A schema in the few forms that json-schema-to-typescript reads right: one form at a time, tuples as in draft 4, and
 * a name in place of each reference. It holds no keyword of the author's, so their text can't become code.
 */
export interface TypeSchema {
  tsType?: string;
  type?: "object" | "array";
  description?: string;
  deprecated?: true;
  allOf?: TypeSchema[];
  anyOf?: TypeSchema[];
  properties?: Record<string, TypeSchema>;
  required?: string[];
  additionalProperties?: TypeSchema | false;
  items?: TypeSchema | TypeSchema[];
  additionalItems?: TypeSchema | false;
  minItems?: number;
}

const UNKNOWN: TypeSchema = { tsType: "unknown" };
const NEVER: TypeSchema = { tsType: "never" };

/** Conditions, `not` and bounds have no counterpart in a type, which therefore accepts more than its schema. */
export function typeSchemaOf(resolver: Resolver, root: SchemaNode, nameOf: (node: SchemaNode) => string): TypeSchema {
  const scope = enterScope(EMPTY_SCOPE, root);
  const under = (node: SchemaNode, keyword: string) =>
    keywordValue(node, keyword) === undefined ? [] : subschemas(node).filter((each) => each.keyword === keyword);
  const one = (node: SchemaNode, keyword: string) =>
    keywordValue(node, keyword) === undefined ? undefined : childNode(node, keyword);

  const convert = (node: SchemaNode, outerTypes?: readonly JsonType[]): TypeSchema => {
    if (node.value === false) return NEVER;
    const types = writtenTypes(node) ?? outerTypes;
    const branches = (keyword: string) => under(node, keyword).map((each) => convert(each.node, types));
    const references = REFERENCE_KEYWORDS.flatMap((keyword) => {
      const target = keywordValue(node, keyword) !== undefined && followReference(resolver, node, keyword, scope);
      return target ? { tsType: nameOf(target) } : [];
    });
    const choices = ["anyOf", "oneOf"].map(branches).filter((list) => list.length > 0);
    const others = [...references, ...branches("allOf"), ...choices.map(union)];
    return intersection([own(node, types, others.length > 0), ...others]);
  };

  const own = (node: SchemaNode, types: readonly JsonType[] | undefined, isShared: boolean): TypeSchema => {
    const constant = keywordValue(node, "const");
    const values = constant === undefined ? keywordValue(node, "enum") : [constant];
    if (isArray(values)) return union(values.map((value) => ({ tsType: writeJson(value) })));
    const shaped = shapedTypes(node);
    if (shaped.length === 0 && isShared) return UNKNOWN;
    const shapeOf = (type: JsonType) =>
      type === "object" ? object(node) : type === "array" ? array(node) : { tsType: type.replace("integer", "number") };
    return types || shaped.length > 0 ? union((types ?? shaped).map(shapeOf)) : UNKNOWN;
  };

  const object = (node: SchemaNode): TypeSchema => {
    const names = keywordValue(node, "required");
    const required = isArray(names) ? names.filter((name) => typeof name === "string") : [];
    const declared = new Map(under(node, "properties").map((each) => [each.key ?? "", described(each.node)]));
    for (const name of required) if (!declared.has(name)) declared.set(name, UNKNOWN);
    const rest = one(node, "additionalProperties");
    const patterns = under(node, "patternProperties").map((each) => convert(each.node));
    const others = union([...patterns, rest ? convert(rest) : UNKNOWN]);
    return {
      type: "object",
      properties: Object.fromEntries(declared),
      required,
      additionalProperties: others === NEVER && declared.size > 0 ? false : others,
    };
  };

  const array = (node: SchemaNode): TypeSchema => {
    const isOldTuple = isArray(keywordValue(node, "items"));
    const tuple = under(node, isOldTuple ? "items" : "prefixItems").map((each) => convert(each.node));
    const rest = one(node, isOldTuple ? "additionalItems" : "items");
    const items = rest ? convert(rest) : UNKNOWN;
    if (tuple.length === 0) return { type: "array", items };
    const least = keywordValue(node, "minItems");
    const minItems = typeof least === "number" ? Math.min(Math.max(0, least), tuple.length) : 0;
    return { type: "array", items: tuple, minItems, additionalItems: items === NEVER ? false : items };
  };

  const described = (node: SchemaNode): TypeSchema => {
    const description = annotation(node, "description", "")
      ?.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "")
      .replaceAll("*/", "*\\/");
    const deprecated = member(node.value, "deprecated") === true;
    return { ...convert(node), ...(description && { description }), ...(deprecated && { deprecated }) };
  };
  return described(root);
}

function writtenTypes(node: SchemaNode): JsonType[] | undefined {
  const types = [keywordValue(node, "type")].flat().filter(isJsonType);
  if (types.length === 0) return undefined;
  return keywordValue(node, "nullable") === true ? [...types, "null"] : types;
}

/** The containers that a schema's keywords describe. Without `type`, those are what its author has in mind. */
function shapedTypes(node: SchemaNode): JsonType[] {
  const keywords = Object.keys(isObject(node.value) ? node.value : {});
  return (["object", "array"] as const).filter((type) =>
    keywords.some((name) => KEYWORDS.get(name)?.type === type && keywordValue(node, name) !== undefined),
  );
}

function union(members: readonly TypeSchema[]): TypeSchema {
  const anyOf = members.flatMap((each) => each.anyOf ?? each).filter((each) => each !== NEVER);
  if (anyOf.includes(UNKNOWN)) return UNKNOWN;
  return anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? NEVER);
}

function intersection(members: readonly TypeSchema[]): TypeSchema {
  const allOf = members.flatMap((each) => each.allOf ?? each).filter((each) => each !== UNKNOWN);
  return allOf.length > 1 ? { allOf } : (allOf[0] ?? UNKNOWN);
}
