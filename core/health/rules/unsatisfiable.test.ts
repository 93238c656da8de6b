import { DRAFT_4, DRAFT_7, testRule } from "@/testing/health";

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
