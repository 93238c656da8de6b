import { expect, test } from "vitest";
import { nodeOf, registryWith } from "@/testing/registries";
import { DRAFT_4, DRAFT_7 } from "@/testing/validation";
import { metaSchemaFaults } from "./meta-schema";

const openApi = (openapi: string, A: object) => ({ openapi, info: { title: 1 }, components: { schemas: { A } } });
const house = { $schema: DRAFT_7, $id: "https://example.org/house", required: ["title"] };

test.each<[string, object, string[]]>([
  ["a valid schema, whatever its formats", { $schema: DRAFT_7, $id: "a b", pattern: "(" }, []],
  ["a misspelt type", { properties: { a: { type: "strnig" } } }, ["enum /properties/a/type"]],
  ["one in a list", { $schema: DRAFT_7, items: { type: ["string", "int"] } }, ["enum /items/type/1"]],
  ["a tuple in 2020-12", { type: "array", items: [{}] }, ["type /items"]],
  ["two faults", { $schema: DRAFT_4, required: true, minLength: -1 }, ["type /required", "minimum /minLength"]],
  [
    "OpenAPI 3.0",
    openApi("3.0.3", { nullable: true, minimum: 0, exclusiveMinimum: true, maximum: "" }),
    ["type /components/schemas/A/maximum"],
  ],
  ["OpenAPI 3.1", openApi("3.1.0", { exclusiveMinimum: true }), ["type /components/schemas/A/exclusiveMinimum"]],
  [
    "a resource in another draft",
    { $defs: { a: { $schema: DRAFT_7, $id: "a", items: [{ title: 1 }] } } },
    ["type /$defs/a/items/0/title"],
  ],
  ["a custom meta-schema", { $schema: house.$id, type: "string" }, ["required "]],
])("%s", async (_, schema, expected) => {
  const registry = registryWith({ "s.json": schema, "house.json": house });
  const faults = await metaSchemaFaults(registry, nodeOf(registry, "s").document);
  expect(faults.map(({ code, instanceLocation }) => `${code} ${instanceLocation}`)).toEqual(expected);
});
