import { testRule } from "@/testing/health";

testRule("missing-description", [
  [
    "one finding for all",
    { properties: { a: {}, b: { properties: { c: {} } } } },
    [" no `description`. There is no description for `a`, `b`, and `c`."],
  ],
  [
    "what needs none",
    {
      description: "A",
      properties: { a: { const: 1 }, b: { $ref: "#" }, c: { markdownDescription: "C" } },
      if: { properties: { d: {} } },
    },
    [],
  ],
]);
