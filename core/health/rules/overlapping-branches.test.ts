import { testRule } from "@/testing/health";

testRule("overlapping-branches", [
  ["integer and number", { oneOf: [{ type: "integer" }, { type: "number" }] }, ["/oneOf both branch 1 and branch 2"]],
  [
    "ranges that touch",
    {
      type: "integer",
      oneOf: [
        { maximum: 10, title: "Low" },
        { minimum: 10, title: "High" },
      ],
    },
    ["/oneOf both `Low` and `High`"],
  ],
  [
    "suggestions beside any text",
    { oneOf: [{ type: "null" }, { enum: ["a"] }, { type: "string" }] },
    ["/oneOf branch 2 and branch 3"],
  ],
  [
    "one branch asks less than the other",
    { type: "object", oneOf: [{ required: ["a"] }, { required: ["a", "b"] }] },
    ["/oneOf both"],
  ],
  [
    "open objects that require nothing",
    {
      oneOf: [{ $ref: "#/$defs/Cat" }, { $ref: "#/$defs/Dog" }],
      $defs: { Cat: { properties: { purrs: {} } }, Dog: { properties: { barks: {} } } },
    },
    ["/oneOf `Cat` and `Dog`"],
  ],
  ["a branch without a type", { oneOf: [{ type: "string" }, { required: ["a"] }] }, ["/oneOf both"]],
  [
    "the empty list",
    {
      oneOf: [
        { type: "array", items: { type: "string" } },
        { type: "array", items: { type: "number" } },
      ],
    },
    ["/oneOf both"],
  ],
  [
    "branches that an ignored keyword tells apart",
    { $schema: "http://json-schema.org/draft-04/schema#", type: "string", oneOf: [{ const: "a" }, { const: "b" }] },
    [],
  ],
  ["either this or that property", { oneOf: [{ required: ["a"] }, { required: ["b"] }] }, []],
  [
    "closed objects with a property each",
    {
      oneOf: [
        { properties: { a: {} }, additionalProperties: false },
        { properties: { b: {} }, additionalProperties: false },
      ],
    },
    [],
  ],
  [
    "a discriminator",
    {
      type: "object",
      required: ["k"],
      oneOf: [{ properties: { k: { const: 1 } } }, { properties: { k: { const: 2 } } }],
    },
    [],
  ],
  [
    "one that a fellow member requires",
    {
      allOf: [
        { type: "object", required: ["k"] },
        { oneOf: [{ properties: { k: { const: 1 } } }, { properties: { k: { const: 2 } } }] },
      ],
    },
    [],
  ],
  [
    "an overlap that the condition rules out",
    { if: { type: "string" }, then: { oneOf: [{ enum: ["a", 1] }, { enum: ["b", 1] }] } },
    [],
  ],
]);
