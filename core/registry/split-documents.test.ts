import { expect, test } from "vitest";
import { nodeOf, registryWith } from "@/testing/registries";
import { bundleOf } from "@/testing/validation";
import { validateValue } from "../explain/validation";
import { extractOf, registryFromExtract } from "./extract";

const returning = ($ref: string) => ({
  get: { responses: { 200: { content: { "text/json": { schema: { $ref } } } } } },
});
const registry = registryWith({
  "api.json": {
    openapi: "3.0.3",
    paths: { "/pets": returning("pet.json"), "/gone": returning("#/components/schemas/Gone") },
  },
  "pet.json": { properties: { owner: { $ref: "owner.yaml" }, kind: { const: "cat" } } },
  "owner.yaml": "properties:\n  name: {type: string, nullable: true}\n  age: {minimum: 0, exclusiveMinimum: true}",
  "alone.json": { type: "string", nullable: true },
});

test("an operation's references count, and its schemas are no definitions", () => {
  const { document } = nodeOf(registry, "api");
  expect(registry.referencesFrom(document).map(({ pointer, to }) => [pointer, to.node?.document.path])).toEqual([
    ["/paths/~1pets/get/responses/200/content/text~1json/schema", "pet"],
    ["/paths/~1gone/get/responses/200/content/text~1json/schema", undefined],
  ]);
  expect(registry.definitions(document).size).toBe(0);
  expect(bundleOf(registry, document)).not.toHaveProperty("paths");
});

test("a part of an API is read as OpenAPI 3.0, also apart from the rest of the registry", async () => {
  for (const each of [registry, registryFromExtract(extractOf(registry, nodeOf(registry, "pet").document))]) {
    const values = [{ owner: { name: null } }, { owner: { age: 0 } }, { kind: "dog" }] as const;
    const results = await Promise.all(values.map((value) => validateValue(each, nodeOf(each, "pet"), value)));
    expect(results.map(({ valid }) => valid)).toEqual([true, false, false]);
  }
  expect(nodeOf(registry, "alone").resource.dialect.name).toBe("2020-12");
});
