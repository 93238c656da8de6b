import { expect, test } from "vitest";
import { testRule } from "@/testing/health";
import { nodeOf, registryWith } from "@/testing/registries";
import { extractOf, registryFromExtract } from "../../registry/extract";

testRule("duplicate-key", [
  ["a property twice", '{"properties": {\n"a": {},\n"a": {}}}', ["/properties/a also stands on line 2"]],
  ["spelt with an escape", '{"type": "string", "t\\u0079pe": "number"}', ["/type `type`"]],
  ["beside a comment with a quote", '{"type": "string", /* " */ "type": "number"}', ["/type line 1"]],
  ["colons and quotes in texts", '{"type": "string", "title": "a\\": \\\\", "description": "b: c"}', []],
  ["the same name in two objects", { allOf: [{ title: "A" }, { title: "B" }] }, []],
]);

test.each([0, 1_000_000])("YAML with %i characters of padding arrives in a worker as it was read", (length) => {
  const text = `type: object\nproperties:\n  a: {}\n  a: {maximum: 9007199254740993}\n# ${"-".repeat(length)}`;
  const registry = registryWith({ "a.yaml": text });
  const { document } = nodeOf(registry, "a");
  const extract = JSON.parse(JSON.stringify(extractOf(registry, document)));
  expect("parsed" in extract[0].source).toBe(length > 0);
  expect(nodeOf(registryFromExtract(extract), "a").document.source).toEqual(document.source);
  expect(document.source.repeats).toEqual([{ at: "/properties/a", key: "a", offset: text.indexOf("a: {}") }]);
});
