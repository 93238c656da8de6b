import { describe, expect, test, vi } from "vitest";
import { nodeOf, registryWith } from "@/testing/registries";
import { compileVerdict, DRAFT_4, DRAFT_7, validateWith } from "@/testing/validation";
import { validateValue } from "../explain/validation";
import type { Json } from "../json/value";
import { LIMITS } from "../limits";

const times = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));
const ref = (index: number) => ({ $ref: `#/$defs/${index}` });
/** Definitions that each lead to the next, and end in `last`. */
const chain = (length: number, link: (next: object) => object, last: object) => ({
  ...ref(0),
  $defs: { ...times(length, (index) => link(ref(index + 1))), [length]: last },
});
const nested = (depth: number, core: Json) => times(depth, () => 0).reduce<Json>((inner) => ({ a: inner }), core);

describe("messy schemas", () => {
  test.each<[string, object, Json, boolean]>([
    ["a pattern that needs the u flag", { pattern: "^\\p{L}$" }, "é", true],
    ["a pattern that is invalid under the u flag", { pattern: "^[\\w-.]+\\_$" }, "a b_", false],
    ["such a pattern for names", { patternProperties: { "^\\_": true }, additionalProperties: false }, { _a: 1 }, true],
    ["an invalid pattern that meets no string", { pattern: "(" }, 1, true],
    [
      "keywords of the wrong type",
      { required: true, minimum: "3", type: "text", allOf: {}, $ref: 1, enum: 2 },
      1,
      true,
    ],
    ["a sound keyword next to those", { required: true, maximum: 0 }, 1, false],
    ["a property whose schema is none", { properties: { a: "string" }, additionalProperties: false }, { a: 1 }, true],
    ["a multiple of zero", { multipleOf: 0 }, 1, true],
    ["an unknown format", { $schema: DRAFT_7, format: "constructor" }, "a", true],
    ["$async", { $async: true, type: "string" }, 1, false],
    ["nullable outside OpenAPI 3.0", { type: "string", nullable: true }, null, false],
    ["discriminator", { discriminator: { propertyName: "a" }, oneOf: [{ type: "object" }] }, {}, true],
    ["an enum of objects and a value with toString", { enum: [{ a: 1 }] }, { toString: 1 }, false],
    ["the empty name", { required: [""] }, {}, false],
    ["a decimal multiple", { multipleOf: 0.01 }, 19.99, true],
    ["almost a multiple", { multipleOf: 1 }, 1.0000001, false],
    ["x-format-assertion", { format: "date", "x-format-assertion": true }, "today", false],
    ["a missing reference that is not reached", { properties: { a: { $ref: "gone.json" } } }, { b: 1 }, true],
    [
      "one in a branch that its tag rules out",
      { oneOf: [{ properties: { a: { $ref: "gone.json" }, b: { const: 0 } } }, true] },
      { a: 1, b: 1 },
      true,
    ],
  ])("%s", async (_, schema, value, valid) => {
    expect((await validateWith(schema, value)).valid).toBe(valid);
  });

  test.each<[string, object, Json, object]>([
    [
      "a missing reference",
      { items: { $ref: "gone.json" } },
      [1],
      { code: "missing-reference", reference: "gone.json", instanceLocation: "/0" },
    ],
    ["one under not", { not: { $ref: "#/$defs/gone" } }, 1, { code: "missing-reference", schemaLocation: "s#/not" }],
    ["one for Hyperjump", { unevaluatedItems: { $ref: "gone.json" } }, [1], { code: "missing-reference" }],
    ["an invalid pattern", { pattern: "(?i:a" }, "a", { code: "invalid-pattern", pattern: "(?i:a" }],
    ["an invalid pattern for names", { patternProperties: { "*": true } }, { a: 1 }, { code: "invalid-pattern" }],
    ["a reference to itself", { $ref: "#" }, 1, { code: "reference-loop" }],
    ["a loop through allOf", chain(2, (next) => ({ allOf: [next] }), ref(0)), {}, { code: "reference-loop" }],
    ["a loop for Hyperjump", { anyOf: [{ $ref: "#" }], unevaluatedProperties: false }, {}, { code: "reference-loop" }],
    [
      "10,000 references that each add a rule",
      chain(10_000, (next) => ({ ...next, minimum: 0 }), {}),
      1,
      { code: "too-deep" },
    ],
  ])("%s gives no verdict, and is named", async (_, schema, value, cause) => {
    expect(await validateWith(schema, value)).toMatchObject({ valid: null, errors: [cause] });
  });

  test("an unreadable file is named as such", async () => {
    const registry = registryWith({ "s.json": { $ref: "cut.json" }, "cut.json": '{"type":' });
    const { errors } = await validateValue(registry, nodeOf(registry, "s"), 1);
    expect(errors).toMatchObject([{ code: "unreadable-reference", reference: "cut.json" }]);
  });

  test("a bad host name prints nothing", async () => {
    const log = vi.spyOn(console, "log");
    expect((await validateWith({ $schema: DRAFT_7, format: "hostname" }, "xn--X")).valid).toBe(false);
    expect(log).not.toHaveBeenCalled();
  });
});

describe("size", () => {
  const string = { type: "string" };
  const twice = (keyword: string) => (next: object) => ({ [keyword]: [next, next] });
  const wide = Object.fromEntries(times(5000, (index) => [`p${index}`, string]));

  test.each<[string, object, Json, string]>([
    ["a chain of 10,000 references", chain(10_000, (next) => next, string), 1, ""],
    ["allOf that doubles 40 times", chain(40, twice("allOf"), string), 1, ""],
    ["anyOf that doubles 40 times", chain(40, twice("anyOf"), string), 1, ""],
    ["the same for Hyperjump", { ...chain(40, twice("anyOf"), string), unevaluatedProperties: false }, 1, ""],
    [
      "a fan-out that descends",
      chain(40, (next) => twice("oneOf")({ properties: { a: next } }), string),
      nested(40, 1),
      "/a".repeat(40),
    ],
    ["5,000 properties", { properties: wide }, { p4999: 1 }, "/p4999"],
    ["5,000 branches", { oneOf: times(5000, (index) => ({ const: index })) }, -1, ""],
    [
      "nesting up to the limit",
      { anyOf: [string, { type: "object", additionalProperties: { $ref: "#" } }] },
      nested(LIMITS.depth, 1),
      "/a".repeat(LIMITS.depth),
    ],
  ])("%s gives one error", async (_, schema, value, instanceLocation) => {
    const { valid, errors } = await validateWith(schema, value);
    expect([valid, errors]).toMatchObject([
      false,
      [{ instanceLocation, code: expect.stringMatching(/^(type|enum)$/) }],
    ]);
  });

  test("a message that is wrong throughout gives 100 errors", async () => {
    const { errors } = await validateWith(
      { items: string, uniqueItems: true },
      times(200_000, () => 1),
    );
    expect(errors).toHaveLength(100);
  });
});

describe("dialects and registries", () => {
  test.each<[object, Json]>([
    [{ $schema: DRAFT_7, $ref: "#/definitions/a", definitions: { a: {} }, maximum: 0 }, 1],
    [{ $schema: DRAFT_4, const: 0 }, 1],
    [{ $schema: DRAFT_4, exclusiveMaximum: 1 }, 1],
    [{ maximum: 1, exclusiveMaximum: true }, 1],
    [{ items: [{ const: 0 }] }, [1]],
    [{ dependencies: { a: ["b"] } }, { a: 1 }],
  ])("only lenient validation honours %j, and a warning says so", async (schema, value) => {
    const warning = { code: "ignored-keyword", validIfHonoured: false };
    expect(await validateWith(schema, value)).toMatchObject({
      valid: true,
      warnings: expect.arrayContaining([expect.objectContaining(warning)]),
    });
    expect(await validateWith(schema, value, { lenient: true })).toMatchObject({ valid: false, warnings: [] });
  });

  test.each([
    [DRAFT_7, undefined, false, 0],
    [DRAFT_7, "none", true, 1],
    ["https://json-schema.org/draft/2020-12/schema", undefined, true, 1],
    ["https://json-schema.org/draft/2020-12/schema", "all", false, 0],
  ] as const)("a bad format in %s with formats %s", async ($schema, formats, valid, warnings) => {
    const result = await validateWith({ $schema, format: "date" }, "today", { formats });
    expect([result.valid, result.warnings.length]).toEqual([valid, warnings]);
  });

  test.each([
    ["3.0.3", true],
    ["3.1.0", false],
  ])("nullable in OpenAPI %s", async (openapi, valid) => {
    const registry = registryWith({
      "api.json": { openapi, components: { schemas: { A: { type: "string", nullable: true } } } },
    });
    expect(compileVerdict(registry, nodeOf(registry, "api#/components/schemas/A"))(null)).toBe(valid);
  });

  test("a schema outside the keywords can refer to one that needs other libraries", async () => {
    const registry = registryWith({
      "s.json": { $schema: DRAFT_7, paths: { body: { $ref: "t.json" } } },
      "t.json": { type: "object", unevaluatedProperties: false },
    });
    expect(compileVerdict(registry, nodeOf(registry, "s#/paths/body"))({ a: 1 })).toBe(false);
  });

  test("registries with the same URIs keep apart", async () => {
    const verdicts = ["string", "number"].map((type) => {
      const registry = registryWith({
        "s.json": { $ref: "https://example.org/t", unevaluatedItems: false },
        "t.json": { $id: "https://example.org/t", type },
      });
      return compileVerdict(registry, nodeOf(registry, "s"));
    });
    expect((await Promise.all(verdicts)).map((verdict) => verdict(1))).toEqual([false, true]);
  });
});
