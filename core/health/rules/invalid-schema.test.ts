import { DRAFT_4, DRAFT_7, testRule } from "@/testing/health";

testRule("invalid-schema", [
  ["null without its quotes", { type: ["string", null] }, ["/type/1 quotes"]],
  ["a misspelt type", { properties: { a: { type: "strng" } } }, ['/properties/a/type Did you mean `"string"`?']],
  [
    "required as a flag",
    { $schema: DRAFT_7, properties: { a: { required: true } } },
    ["/properties/a/required must be an array"],
  ],
  ["a flag in the draft that has it", { $schema: DRAFT_4, minimum: 0, exclusiveMinimum: true }, []],
  ["the same flag later", { minimum: 0, exclusiveMinimum: true }, ["/exclusiveMinimum must be a number"]],
]);
