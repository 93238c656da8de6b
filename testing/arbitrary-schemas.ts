import fc from "fast-check";
import { isArray, isObject, type Json, type JsonObject } from "@/core/json/value";

// Few names, numbers and texts, so that schemas and values often meet.
const name = fc.constantFrom("a", "b", "ab", "c");
const small = fc.integer({ min: 0, max: 3 });
const number = fc.constantFrom(-1, 0, 0.5, 1, 1.5, 2, 3, 4, 6);
const scalar = fc.oneof(number, fc.constantFrom("", "a", "b", "ab", "ba", "abc", "1", "2025-01-15", true, false, null));
const pattern = fc.constantFrom("^a", "b$", "^[ab]+$", "a|c", "^.$", "^(?!b)", "^\\d");
const type = fc.constantFrom("object", "array", "string", "number", "integer", "boolean", "null");

function valueUpTo(depth: number): fc.Arbitrary<Json> {
  if (depth === 0) return scalar;
  const part = valueUpTo(depth - 1);
  return fc.oneof(scalar, fc.array(part, { maxLength: 4 }), fc.dictionary(name, part, { noNullPrototype: true }));
}

export const arbitraryValue = fc.oneof(valueUpTo(1), valueUpTo(2), valueUpTo(3));

function schemaOf(depth: number, inPart: boolean): fc.Arbitrary<Json> {
  const keywords: Record<string, fc.Arbitrary<Json>> = {
    type: fc.oneof(type, fc.uniqueArray(type, { minLength: 1, maxLength: 3 })),
    enum: fc.array(valueUpTo(1), { minLength: 1, maxLength: 3 }),
    const: valueUpTo(1),
    ...Object.fromEntries(["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"].map((key) => [key, number])),
    multipleOf: fc.constantFrom(0.5, 1, 1.5, 2, 3),
    ...Object.fromEntries(
      ["Length", "Items", "Properties"].flatMap((of) => [
        [`min${of}`, small],
        [`max${of}`, small],
      ]),
    ),
    pattern,
    format: fc.constantFrom("date", "email"),
    required: fc.uniqueArray(name, { maxLength: 2 }),
    dependentRequired: fc.dictionary(name, fc.array(name, { maxLength: 1 }), { maxKeys: 1 }),
    uniqueItems: fc.boolean(),
    // Only below a property or an item, where it can't loop.
    ...(inPart && { $ref: fc.constant("#") }),
  };
  const leaves = Object.entries(keywords).map(([keyword, value]) => value.map((given) => ({ [keyword]: given })));
  const pieces: fc.Arbitrary<JsonObject>[] = [
    fc.oneof(...leaves),
    fc.record({ type }),
    fc.record({ required: fc.tuple(name) }),
  ];
  if (inPart) pieces.push(fc.constant({ $ref: "#" }));
  if (depth > 0) {
    const [same, part] = [schemaOf(depth - 1, inPart), schemaOf(depth - 1, true)];
    const some = <Value extends Json>(value: fc.Arbitrary<Value>, ...names: string[]) =>
      fc.tuple(fc.constantFrom(...names), value).map(([keyword, given]) => ({ [keyword]: given }));
    pieces.push(
      some(fc.array(same, { minLength: 1, maxLength: 3 }), "allOf", "anyOf", "oneOf"),
      fc.oneof(fc.record({ not: same }), fc.record({ if: same, then: same, else: same }, { requiredKeys: ["if"] })),
      fc.record({ properties: fc.dictionary(name, part, { maxKeys: 2 }) }),
      some(part, "additionalProperties", "unevaluatedProperties", "propertyNames", "items", "unevaluatedItems"),
      fc.oneof(
        fc.record({ patternProperties: fc.dictionary(pattern, part, { maxKeys: 2 }) }),
        some(fc.dictionary(name, same, { maxKeys: 1 }), "dependentSchemas", "dependencies"),
        some(fc.array(part, { minLength: 1, maxLength: 2 }), "prefixItems", "items"),
        fc.record({ contains: part, minContains: small, maxContains: small }, { requiredKeys: ["contains"] }),
      ),
    );
  }
  const object = fc
    .array(fc.oneof(...pieces), { minLength: 1, maxLength: 3 })
    .map((parts) => Object.assign({}, ...parts));
  return fc.oneof({ arbitrary: object, weight: 8 }, { arbitrary: fc.boolean(), weight: 1 });
}

/** Drops one member or item somewhere in the value, as `path` steers. */
function without(value: Json, [turn = 0, ...path]: readonly number[]): Json {
  if (!isArray(value) && !isObject(value)) return value;
  const entries = Object.entries(value);
  const kept = entries.flatMap(([key, part], index): [string, Json][] => {
    if (index !== turn % entries.length) return [[key, part]];
    return path.length > 0 && typeof part === "object" ? [[key, without(part, path)]] : [];
  });
  return isArray(value) ? kept.map(([, part]) => part) : Object.fromEntries(kept);
}

const dialect = fc.constantFrom(
  "https://json-schema.org/draft/2020-12/schema",
  "https://json-schema.org/draft/2020-12/schema",
  "https://json-schema.org/draft/2019-09/schema",
  "http://json-schema.org/draft-07/schema#",
);
const schema = schemaOf(3, false);
const document = ($schema: string, body: Json): Json => ({ $schema, ...(isObject(body) ? body : { allOf: [body] }) });

/** Two schemas: unrelated, one edit apart, or the same words in two dialects. */
export const arbitraryVersions: fc.Arbitrary<[Json, Json]> = fc
  .tuple(dialect, dialect, schema, schemaOf(2, false), fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), fc.nat(5))
  .map(([first, second, body, other, path, kind]) => [
    document(first, body),
    kind === 0 ? document(second, body) : document(first, kind === 1 ? other : without(body, path)),
  ]);
