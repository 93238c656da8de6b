import { DRAFT_4, DRAFT_7, testRule } from "@/testing/health";

const closed = { properties: { k: {} }, additionalProperties: false };
const needsA = { required: ["a"] };
const eitherKey = { oneOf: [{ required: ["k"] }, needsA] };
const nineDigits = { pattern: "^[0-9]{9}$" };
const threeDifferent = { uniqueItems: true, minItems: 3 };

testRule("unsatisfiable", [
  ["an empty enum", { properties: { a: { enum: [] } } }, ["/properties/a no value"]],
  [
    "crossed bounds",
    { properties: { a: { minimum: 5, maximum: 1 } } },
    ["/properties/a between `minimum: 5` and `maximum: 1`"],
  ],
  ["crossed lengths", { minLength: 5, maxLength: 4 }, [" `minLength: 5`"]],
  ["an open bound that touches", { exclusiveMinimum: 1, maximum: 1 }, [" Nothing fits"]],
  ["the same in draft 4", { $schema: DRAFT_4, minimum: 1, maximum: 1, exclusiveMaximum: true }, [" Nothing fits"]],
  ["a flag that the dialect ignores", { minimum: 5, maximum: 5, exclusiveMinimum: true }, []],
  ["crossed counts without `contains`", { minContains: 3, maxContains: 1 }, []],
  ["crossed counts", { contains: {}, minContains: 3, maxContains: 1 }, [" `minContains: 3`"]],
  ["one value left", { minimum: 1, maximum: 1 }, []],
  ["no integer between", { type: "integer", minimum: 1.2, maximum: 1.8 }, [" No value satisfies"]],
  ["enum against type", { type: "integer", enum: ["1", "2"] }, [" `enum` holds no value of type `integer`"]],
  ["an integer is a number", { type: "number", const: 1 }, []],
  ["const against a pattern", { const: "a", pattern: "^b" }, [" `const` and `pattern` together"]],
  [
    "required but closed",
    { required: ["a"], properties: { b: {} }, additionalProperties: false },
    [" `a` is required, but"],
  ],
  ["let in by a pattern", { required: ["a"], patternProperties: { "^a": {} }, additionalProperties: false }, []],
  ["required but false", { type: "object", required: ["a"], properties: { a: false } }, [" No value satisfies"]],
  [
    "a closed member",
    { allOf: [{ $ref: "#/$defs/A" }, { required: ["b"] }], $defs: { A: { additionalProperties: false } } },
    [" `b` is required, but"],
  ],
  ["two types", { allOf: [{ type: "string" }, { type: "number" }] }, [" all that `allOf` asks for"]],
  [
    "two constants for a required property",
    {
      type: "object",
      required: ["k"],
      allOf: [{ properties: { k: { const: 1 } } }, { properties: { k: { const: 2 } } }],
    },
    [" No value satisfies"],
  ],
  [
    "only the part that is to blame",
    { type: "string", allOf: [{ $ref: "#/$defs/A" }], $defs: { A: { type: "string", const: 1 } } },
    ["/$defs/A `const`"],
  ],
  ["forbidden on purpose", { properties: { a: false, b: { type: "string", not: {} }, c: { allOf: [false, {}] } } }, []],
  [
    "keywords that the dialect ignores",
    { $schema: DRAFT_7, $ref: "#/definitions/A", minimum: 2, maximum: 1, definitions: { A: {} } },
    [],
  ],
]);

// Parts that a closed object rules out.
testRule("unsatisfiable", [
  ["a branch", { ...closed, ...eitherKey }, ["/oneOf/1 `a` is required here, but `additionalProperties: false`"]],
  ["a branch by reference", { ...closed, anyOf: [{}, { $ref: "b.json" }] }, ["/anyOf/1 `a`"], { "b.json": needsA }],
  ["a branch in a branch", { ...closed, anyOf: [{}, eitherKey] }, ["/anyOf/1/oneOf/1 `a`"]],
  ["a branch beside a closed member", { allOf: [closed, eitherKey] }, ["/allOf/1/oneOf/1 `a`"]],
  ["a closed branch", { ...needsA, anyOf: [{}, closed] }, ["/anyOf/1 `a`"]],
  ["a branch with a clash of its own", { anyOf: [{}, { ...closed, ...needsA }] }, ["/anyOf/1 `a` is required, but"]],
  ["then", { ...closed, if: { required: ["k"] }, then: needsA }, ["/then `a`"]],
  ["else", { ...closed, if: { required: ["k"] }, else: needsA }, ["/else `a`"]],
  ["a dependent schema", { ...closed, dependentSchemas: { k: needsA } }, ["/dependentSchemas/k `k` can never be used"]],
  ["a dependent name", { ...closed, dependentRequired: { k: ["a"] } }, ["/dependentRequired/k `a` is then required"]],
  [
    "the same in draft 7",
    { $schema: DRAFT_7, ...closed, dependencies: { k: ["a"] } },
    ["/dependencies/k `k` can never"],
  ],
  [
    "a name that nothing evaluates",
    { properties: { k: {} }, unevaluatedProperties: false, ...eitherKey },
    ["/oneOf/1 `unevaluatedProperties: false` forbids"],
  ],
  ["the same without a branch", { ...needsA, unevaluatedProperties: false }, [" `unevaluatedProperties: false`"]],
  ["a name that a branch evaluates", { unevaluatedProperties: false, anyOf: [{ properties: { a: {} } }, needsA] }, []],
  ["a name that a missing schema may evaluate", { ...needsA, $ref: "gone.json", unevaluatedProperties: false }, []],
  ["a name that a broken pattern may let in", { ...closed, ...eitherKey, patternProperties: { "(": {} } }, []],
  ["a shared definition that is narrowed", { ...closed, $ref: "#/$defs/A", $defs: { A: eitherKey } }, []],
  ["under not", { ...closed, not: { anyOf: [needsA] } }, []],
  ["under if", { ...closed, if: eitherKey, then: {} }, []],
  ["a condition that never holds", { ...closed, if: { required: ["b"] }, then: needsA }, []],
  ["a trigger that is forbidden too", { ...closed, dependentRequired: { b: ["a"] } }, []],
  ["a branch for another type", { ...closed, anyOf: [{}, { type: "string", ...needsA }] }, []],
]);

// Sizes that are out of reach.
testRule("unsatisfiable", [
  [
    "a pattern that is too long",
    { ...nineDigits, minLength: 1, maxLength: 8 },
    [" `^[0-9]{9}$` satisfies `maxLength: 8`."],
  ],
  ["a pattern that is too short", { pattern: "^[a-f0-9]{40}$", minLength: 64 }, [" `minLength: 64`"]],
  [
    "a pattern that skips the length",
    { pattern: "^(aa)+$", minLength: 3, maxLength: 3 },
    [" `minLength: 3` and `maxLength: 3`"],
  ],
  ["a pattern by reference", { $ref: "b.json", maxLength: 8 }, [" `maxLength: 8`"], { "b.json": nineDigits }],
  ["a pattern that just fits", { ...nineDigits, minLength: 9, maxLength: 9 }, []],
  ["a pattern with an open end", { pattern: "^[0-9]{9}", minLength: 10 }, []],
  ["a pattern for another type", { type: "integer", ...nineDigits, maxLength: 8 }, []],
  ["too few listed values", { ...threeDifferent, items: { enum: ["a", "b"] } }, [" `minItems: 3` and `uniqueItems`"]],
  ["too few booleans", { ...threeDifferent, items: { type: "boolean" } }, [" more different values"]],
  ["too few integers", { ...threeDifferent, items: { type: "integer", minimum: 1, maximum: 2 } }, [" more different"]],
  ["just enough values", { ...threeDifferent, items: { enum: [1, 2, 3] } }, []],
  ["enough with a tuple", { ...threeDifferent, prefixItems: [{}], items: { enum: [1, 2] } }, []],
  [
    "items that are to blame themselves",
    { type: "array", ...threeDifferent, items: { enum: [] } },
    ["/items no value"],
  ],
  ["a short tuple", { type: "array", prefixItems: [{}], items: false, minItems: 2 }, [" `items`, and `minItems`"]],
  ["too few properties", { type: "object", ...closed, minProperties: 2 }, [" `minProperties` together"]],
  ["just enough properties", { type: "object", ...closed, minProperties: 1 }, []],
]);
