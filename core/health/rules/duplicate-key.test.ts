import { testRule } from "@/testing/health";

testRule("duplicate-key", [
  ["a property twice", '{"properties": {\n"a": {},\n"a": {}}}', ["/properties/a also stands on line 2"]],
  ["spelt with an escape", '{"type": "string", "t\\u0079pe": "number"}', ["/type `type`"]],
  ["beside a comment with a quote", '{"type": "string", /* " */ "type": "number"}', ["/type line 1"]],
  ["colons and quotes in texts", '{"type": "string", "title": "a\\": \\\\", "description": "b: c"}', []],
  ["the same name in two objects", { allOf: [{ title: "A" }, { title: "B" }] }, []],
]);
