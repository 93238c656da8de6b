import { describe, expect, it } from "vitest";
import { suiteGroups, suiteRegistry } from "@/testing/official-suite";
import { subjectOf } from "@/testing/registries";
import { sharedIsAbsent } from "@/testing/shared-material";
import type { Json } from "../json/value";
import { among, not } from "./formula";
import { Search } from "./search";
import { formulaOf } from "./translate";
import { findInstance, readSubject } from "./witness";

const tagged = (kind: string) => ({ type: "object", properties: { kind: { const: kind } }, required: ["kind"] });
const subjects = (schemas: object[]) => schemas.map((schema) => subjectOf({ allOf: [schema] }));

describe("findInstance", () => {
  // biome-ignore format: a table
  it.each<[string, object[], object[], Json]>([
    ["overlapping types", [{ type: "integer" }, { type: "number" }], [], 1],
    ["the type that the keywords are about", [{ required: ["a"] }, { required: ["b"] }], [], { a: "example", b: "example" }],
    ["what one rejects", [{ enum: [1, 2, 3] }], [{ const: 1 }, { minimum: 3 }], 2],
    ["two patterns at once", [{ pattern: "^a.$" }, { pattern: "^.9$" }], [], "a9"],
    ["a decimal multiple", [{ multipleOf: 0.01, exclusiveMinimum: 19.98, maximum: 19.99 }], [], 19.99],
    ["the way out of a recursion", [{ anyOf: [{ type: "array", minItems: 1, items: { $ref: "#" } }, { type: "null" }] }], [{ type: "null" }], [null]],
  ])("finds %s", async (_, accept, reject, value) => {
    expect(await findInstance({ accept: subjects(accept), reject: subjects(reject) })).toEqual({ status: "found", value });
  });

  // biome-ignore format: a table
  it.each<[string, ...object[]]>([
    ["disjoint types", { type: "string" }, { type: "object" }],
    ["different discriminators", tagged("a"), tagged("b")],
    ["crossed bounds", { type: "number", minimum: 2, exclusiveMaximum: 2 }],
    ["bounds without an integer", { type: "integer", minimum: 1.1, maximum: 1.9 }],
    ["an enum against its type", { type: "string", enum: [1, null] }],
    ["a required property that is forbidden", { type: "object", required: ["a"], additionalProperties: false }],
    ["a closed member of allOf", tagged("a"), { properties: { b: {} }, additionalProperties: false }],
    ["too few names", { type: "object", propertyNames: { enum: ["a", "b"] }, minProperties: 3 }],
    ["disjoint patterns", { type: "string", pattern: "^\\d+$" }, { pattern: "[a-z]" }],
    ["items that can't match contains", { type: "array", items: { type: "string" }, contains: { type: "null" } }],
  ])("proves that nothing satisfies %s", async (_, ...accept) => {
    expect(await findInstance({ accept: subjects(accept), reject: [] })).toEqual({ status: "none" });
  });

  it("gives up when its budget is spent", async () => {
    const outcome = await findInstance({ accept: subjects([tagged("a")]), reject: [], steps: 5 });
    expect(outcome).toEqual({ status: "unknown", reason: { cause: "budget" } });
  });
});

describe.skipIf(sharedIsAbsent)("the reasoning", () => {
  it("arrives at the verdict of every required test of the official suite", async () => {
    const wrong: string[] = [];
    const groups = suiteGroups("required");
    for (const group of groups) {
      const schema = formulaOf(await readSubject(suiteRegistry(group)));
      for (const { description, data, valid } of group.tests) {
        const statuses = [schema, not(schema)].map((side) => new Search(100_000).find([among([data]), side]).status);
        if (statuses.join() !== (valid ? "found,none" : "none,found"))
          wrong.push(`${group.name}: ${description}: ${statuses}`);
      }
    }
    expect(groups.flatMap(({ tests }) => tests)).toHaveLength(4942);
    expect(wrong).toEqual([]);
  });
});
