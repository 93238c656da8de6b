import { testRule } from "@/testing/health";

testRule("closed-member", [
  [
    "an extension of a closed base",
    {
      allOf: [{ $ref: "#/$defs/A" }, { properties: { b: {} } }],
      $defs: { A: { properties: { a: {} }, additionalProperties: false } },
    },
    [" `b` can never be used: `#/$defs/A`"],
  ],
  [
    "closed around a member",
    { allOf: [{ properties: { a: {} } }], additionalProperties: false },
    [" `a` can never be used: `#`"],
  ],
  [
    "closed beside a reference",
    { $ref: "b.json", additionalProperties: false },
    [" `b` can never"],
    { "b.json": { properties: { b: {} } } },
  ],
  [
    "the names repeated",
    { allOf: [{ properties: { a: { type: "string" } } }], properties: { a: true }, additionalProperties: false },
    [],
  ],
  ["closed the right way", { allOf: [{ properties: { a: {} } }], unevaluatedProperties: false }, []],
]);
