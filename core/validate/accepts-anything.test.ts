import { expect, test } from "vitest";
import { nodeOf, registryWith } from "@/testing/registries";
import { DRAFT_4 } from "@/testing/validation";
import { schemaToShow } from "../schema/schema-reader";
import { acceptsAnything } from "./accepts-anything";

test.each<[unknown, boolean]>([
  [true, true],
  [false, false],
  [{ title: "Types", $defs: { a: { type: "string" } } }, true],
  [{ $ref: "#/$defs/a", $defs: { a: { description: "Anything" } } }, true],
  [{ properties: { a: {} }, additionalProperties: true }, true],
  [{ anyOf: [{ type: "string" }, {}] }, true],
  [{ $schema: DRAFT_4, const: 1 }, true],
  [{ type: "object" }, false],
  [{ properties: { a: false } }, false],
  [{ oneOf: [{}, {}] }, false],
  [{ not: {} }, false],
  [{ $ref: "gone.json" }, false],
  [{ allOf: [{ $ref: "#" }, { $ref: "#" }] }, false],
])("%j: %s", (schema, expected) => {
  const registry = registryWith({ "s.schema.json": schema });
  expect(acceptsAnything(schemaToShow(registry, nodeOf(registry, "s.schema")))).toBe(expected);
});
