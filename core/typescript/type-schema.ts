import { hasType, type JsonType } from "../json/value";
import { writeJson } from "../json/write";
import type { SchemaNode } from "../registry/node";
import { assertionOf, impliedTypes, ownTypes, ownValues, requiredBy, type Schema } from "../schema/schema";
import { annotation } from "../schema/texts";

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
export function typeSchemaOf(root: Schema, nameOf: (node: SchemaNode) => string): TypeSchema {
  const convert = (schema: Schema, outerTypes?: readonly JsonType[]): TypeSchema => {
    const types = ownTypes(schema) ?? outerTypes;
    if (types?.length === 0) return NEVER;
    const { references, allOf, anyOf, oneOf } = schema.rules;
    const branches = (list: readonly Schema[]) => list.map((each) => convert(each, types));
    const choices = [anyOf, oneOf].filter((list) => list.length > 0).map(branches);
    const others = [
      ...references.map(({ node }) => ({ tsType: nameOf(node) })),
      ...branches(allOf),
      ...choices.map(union),
    ];
    return intersection([own(schema, types, others.length > 0), ...others]);
  };

  const own = (schema: Schema, types: readonly JsonType[] | undefined, isShared: boolean): TypeSchema => {
    const values = ownValues(schema)?.filter((value) => !types || hasType(value, types));
    if (values) return union(values.map((value) => ({ tsType: writeJson(value) })));
    // Without `type`, the containers that its keywords describe are what its author has in mind.
    const shaped = (["object", "array"] as const).filter((type) => impliedTypes(schema).includes(type));
    if (shaped.length === 0 && (isShared || !types)) return UNKNOWN;
    const shapeOf = (type: JsonType) =>
      type === "object"
        ? object(schema)
        : type === "array"
          ? array(schema)
          : { tsType: type.replace("integer", "number") };
    return union((types ?? shaped).map(shapeOf));
  };

  const object = (schema: Schema): TypeSchema => {
    const { properties, patternProperties, additionalProperties: rest } = schema.rules;
    const required = [...requiredBy(schema)];
    const declared = new Map([...properties].map(([name, each]) => [name, described(each)]));
    for (const name of required) if (!declared.has(name)) declared.set(name, UNKNOWN);
    const others = union([...patternProperties.map(([, each]) => convert(each)), rest ? convert(rest) : UNKNOWN]);
    return {
      type: "object",
      properties: Object.fromEntries(declared),
      required,
      additionalProperties: others === NEVER && declared.size > 0 ? false : others,
    };
  };

  const array = (schema: Schema): TypeSchema => {
    const tuple = schema.rules.prefixItems.map((each) => convert(each));
    const items = schema.rules.items ? convert(schema.rules.items) : UNKNOWN;
    if (tuple.length === 0) return { type: "array", items };
    const minItems = Math.min(Math.max(0, Number(assertionOf(schema, "minItems")?.limit ?? 0)), tuple.length);
    return { type: "array", items: tuple, minItems, additionalItems: items === NEVER ? false : items };
  };

  const described = (schema: Schema): TypeSchema => {
    const description = ownDescription(schema)
      ?.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "")
      .replaceAll("*/", "*\\/");
    const { deprecated } = schema.annotations;
    return { ...convert(schema), ...(description && { description }), ...(deprecated && { deprecated }) };
  };
  return described(root);
}

/** A subtype often has it in the `allOf` member beside the reference to its base. */
function ownDescription({ node, rules }: Schema): string | undefined {
  return annotation(node, "description", "") ?? rules.allOf.map(ownDescription).find(Boolean);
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
