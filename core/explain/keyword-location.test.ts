import { expect, test } from "vitest";
import { suiteGroups, suiteRegistry } from "@/testing/official-suite";
import { subjectOf } from "@/testing/registries";
import { sharedIsAbsent } from "@/testing/shared-material";
import { DRAFT_7 } from "@/testing/validation";
import type { Json } from "../json/value";
import { locateKeyword } from "./keyword-location";
import { validateValue } from "./validation";

const text = { $ref: "#/$defs/text" };
const $defs = { text: { type: "string" } };

test.each<[schema: object, value: Json, location: string]>([
  [{ properties: { a: text, "b/c": text }, $defs }, { "b/c": 1 }, "/properties/b~1c/$ref/type"],
  [{ properties: { a: text }, additionalProperties: text, $defs }, { b: 1 }, "/additionalProperties/$ref/type"],
  [{ prefixItems: [text], items: text, $defs }, ["", 1], "/items/$ref/type"],
  [
    { properties: { a: { $ref: "#" } }, maxProperties: 1 },
    { a: { a: { b: 1, c: 2 } } },
    "/properties/a/$ref/properties/a/$ref/maxProperties",
  ],
  [{ allOf: [{}, { required: ["a"] }] }, {}, "/allOf/1/required"],
  [{ additionalProperties: false }, { a: 1 }, "/additionalProperties"],
  [{ unevaluatedProperties: false }, { a: 1 }, "/unevaluatedProperties"],
  [{ properties: { a: false } }, { a: 1 }, "/properties/a"],
  [{ uniqueItems: true }, [1, 1], "/uniqueItems"],
  [{ propertyNames: { maxLength: 1 } }, { ab: 1 }, "/propertyNames/maxLength"],
  [{ enum: [1] }, 2, "/enum"],
  [{ anyOf: [{ type: "string" }, { type: "null" }] }, 1, "/anyOf"],
  [{ not: { type: "number" } }, 1, "/not"],
  [{ $schema: DRAFT_7, dependencies: { a: ["b"] } }, { a: 1 }, "/dependencies"],
])("%j fails %j at %s", async (schema, value, location) => {
  const { registry, node } = subjectOf(schema);
  const { errors } = await validateValue(registry, node, value);
  expect(errors.map((fault) => locateKeyword(registry, node, fault)?.keywordLocation)).toEqual([location]);
});

test.skipIf(sharedIsAbsent)("every error in the official 2020-12 tests is located", async () => {
  const lost: string[] = [];
  for (const group of suiteGroups("required").filter(({ dialect }) => dialect.includes("2020"))) {
    const { registry, node } = suiteRegistry(group);
    for (const { data } of group.tests.filter(({ valid }) => !valid)) {
      const { errors } = await validateValue(registry, node, data);
      if (errors.some((fault) => !locateKeyword(registry, node, fault))) lost.push(group.name);
    }
  }
  expect(lost).toEqual([]);
});
