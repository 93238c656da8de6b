import { DRAFT_4, DRAFT_7, testRule } from "@/testing/health";

testRule("ignored-keyword", [
  [
    "beside a reference",
    { $schema: DRAFT_7, $ref: "#/definitions/A", maxLength: 3, definitions: { A: {} } },
    ["/maxLength draft-07 ignores `maxLength` beside `$ref`"],
  ],
  ["which later drafts honour", { $ref: "#/$defs/A", maxLength: 3, $defs: { A: {} } }, []],
  [
    "a type that the target has anyway",
    { $schema: DRAFT_7, $ref: "#/definitions/A", type: "string", definitions: { A: { enum: ["a"] } } },
    [],
  ],
  ["from a later draft", { $schema: DRAFT_4, const: 1 }, ["/const `const` is not a keyword in draft-04"]],
  ["from an earlier draft", { dependencies: { a: ["b"] } }, ["/dependencies in 2020-12"]],
  [
    "annotations from a later draft",
    { $schema: DRAFT_4, examples: [1], deprecated: true, $comment: "", $defs: { A: {} } },
    [],
  ],
  [
    "for another type",
    { type: "array", minLength: 1, pattern: "a" },
    ["/minLength `minLength` and `pattern` have no effect"],
  ],
  ["one that allows everything anyway", { type: "string", additionalProperties: true, minItems: 0, required: [] }, []],
  ["OpenAPI's nullable", { type: "string", nullable: true }, ["/nullable not a keyword"]],
  [
    "nullable without a type in OpenAPI 3.0",
    {
      openapi: "3.0.3",
      components: { schemas: { A: { nullable: true, allOf: [{ type: "string" }] }, B: { nullable: true } } },
    },
    ["/components/schemas/A/nullable without `type`"],
  ],
  ["then without if", { then: { required: ["a"] } }, ["/then without `if`"]],
  [
    "additionalItems without a tuple",
    { $schema: DRAFT_7, items: {}, additionalItems: false },
    ["/additionalItems unless `items` is a list"],
  ],
]);
