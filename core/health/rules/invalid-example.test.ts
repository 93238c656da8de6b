import { DRAFT_7, testRule } from "@/testing/health";

testRule("invalid-example", [
  ["the second of two", { required: ["a"], examples: [{ a: 1 }, {}] }, ["/examples/1 `a`"]],
  [
    "through a reference",
    { properties: { a: { $ref: "b.json", examples: [1] } } },
    ["/properties/a/examples/0 must be a string"],
    { "b.json": { type: "string" } },
  ],
  [
    "a format that the dialect asserts",
    { $schema: DRAFT_7, format: "date", examples: ["today"] },
    ["/examples/0 date"],
  ],
  ["a format that it doesn't", { format: "date", examples: ["today"] }, []],
  ["no verdict", { $ref: "nowhere.json", examples: [1] }, []],
  ["`example` in plain JSON Schema", { type: "string", example: 1 }, ["/example must be a string"]],
  [
    "OpenAPI's example",
    '{"openapi": "3.0.3", "components": {"schemas": {"A": {"type": "string", "example": 1}}}}',
    ["/components/schemas/A/example must be a string"],
  ],
]);
