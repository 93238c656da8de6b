import { testRule } from "@/testing/health";

testRule("misspelt-required", [
  ["a letter short", { properties: { address: {} }, required: ["adress"] }, ["/required/0 Did you mean `address`?"]],
  ["another style", { properties: { id: {}, userId: {} }, required: ["id", "user_id"] }, ["/required/1 `userId`"]],
  [
    "in a branch",
    { properties: { address: {} }, anyOf: [{ required: ["adress"] }] },
    ["/anyOf/0/required/0 `address`"],
  ],
  [
    "declared by a member",
    { allOf: [{ $ref: "b.json" }], properties: { items: {} }, required: ["item"] },
    [],
    { "b.json": { properties: { item: {} } } },
  ],
  ["declared by a pattern", { properties: { names: {} }, patternProperties: { "^name$": {} }, required: ["name"] }, []],
  ["like nothing else", { properties: { a: {} }, required: ["address"] }, []],
]);
