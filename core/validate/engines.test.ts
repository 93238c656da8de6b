import fc from "fast-check";
import { expect, test } from "vitest";
import { nodeOf, registryWith } from "@/testing/registries";
import { DIALECTS } from "../dialects/dialects";
import { validateValue } from "../explain/validation";
import { JSON_TYPES, type Json } from "../json/value";
import { readerOf } from "../schema/schema-reader";
import { verdictOf } from "./verdict";

// Few names and scalars, so that schemas and values meet.
const name = fc.constantFrom("a", "b", "", "toString", "valueOf", "__proto__");
const names = fc.uniqueArray(name, { maxLength: 2 });
const number = fc.constantFrom(0, 1, 2, -1, 0.5, 19.99, 1.0000001);
const count = fc.nat(2);
const pattern = fc.constantFrom("^a", "b$", "^$", "[\\w-.]");
const objectOf = <Value>(member: fc.Arbitrary<Value>) =>
  fc.array(fc.tuple(name, member), { maxLength: 3 }).map((entries) => Object.fromEntries(entries));

const value: fc.Memo<Json> = fc.memo((depth) => {
  const scalar = fc.oneof(number, fc.constantFrom(null, true, false, "", "a", "ab", "😀", "2025-03-31"));
  return depth <= 1 ? scalar : fc.oneof(scalar, fc.array(value(), { maxLength: 3 }), objectOf(value()));
});

const assertions = {
  type: fc.uniqueArray(fc.constantFrom(...JSON_TYPES), { minLength: 1, maxLength: 4 }),
  enum: fc.array(value(2), { maxLength: 4 }),
  const: value(2),
  required: names,
  dependentRequired: objectOf(names),
  uniqueItems: fc.boolean(),
  pattern,
  format: fc.constant("date"),
  multipleOf: fc.constantFrom(0.01, 1, 2),
  ...each(["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"], number),
  ...each(["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"], count),
  ...each(["minContains", "maxContains"], count),
};

function each<Value>(keywords: string[], arbitrary: fc.Arbitrary<Value>) {
  return Object.fromEntries(keywords.map((keyword) => [keyword, arbitrary]));
}

function schemaOf(keywords: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<unknown> {
  const entry = fc.oneof(
    ...Object.entries(keywords).map(([keyword, content]) => fc.tuple(fc.constant(keyword), content)),
  );
  return fc.oneof({ weight: 8, arbitrary: fc.array(entry, { maxLength: 4 }).map(Object.fromEntries) }, fc.boolean());
}

function schema(depth: number): fc.Arbitrary<unknown> {
  if (depth === 0) return schemaOf(assertions);
  const inner = schema(depth - 1);
  const part = fc.oneof({ weight: 4, arbitrary: inner }, fc.constant({ $ref: "#" }));
  const list = fc.array(inner, { minLength: 1, maxLength: 3 });
  const applicators = {
    ...each(["allOf", "anyOf", "oneOf", "prefixItems"], list),
    ...each(["not", "if", "then", "else", "propertyNames"], inner),
    ...each(["additionalProperties", "additionalItems", "contains", "unevaluatedProperties", "unevaluatedItems"], part),
    ...each(["dependentSchemas", "dependencies"], objectOf(inner)),
    properties: objectOf(part),
    patternProperties: fc.dictionary(pattern, part, { maxKeys: 2 }),
    items: fc.oneof(part, list),
    type: assertions.type,
    required: names,
  };
  return fc.oneof({ weight: 3, arbitrary: schemaOf(applicators) }, schemaOf({ ...assertions, ...applicators }));
}

test("Ajv and direct evaluation give the same verdict, and every rejection has an explanation", async () => {
  const seen = { true: 0, false: 0 };
  const dialect = fc.constantFrom(...DIALECTS.map(({ uri }) => uri));
  const values = fc.array(value(4), { minLength: 12, maxLength: 12 });
  const law = fc.asyncProperty(schema(2), dialect, fc.boolean(), values, async (root, $schema, lenient, samples) => {
    const registry = registryWith({ "s.json": { $schema, allOf: [root] } });
    const node = nodeOf(registry, "s");

    const unit = readerOf(registry, { lenient }).schema(node);
    for (const sample of samples) {
      const { valid, errors } = await validateValue(registry, node, sample, { lenient });
      expect(valid).toBe(verdictOf(unit, sample));
      expect(errors.some(({ code }) => code !== "mismatch")).toBe(!valid);
      seen[valid ? "true" : "false"]++;
    }
  });
  await fc.assert(law, { seed: 2020, numRuns: 1500 });
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(4000);
});
