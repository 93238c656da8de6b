import { describe, expect, it } from "vitest";
import { nodeOf, registryWith } from "@/testing/registries";
import { cardsOf } from "./cards";

const ref = ($ref: string) => ({ $ref });

function cardOf(schema: unknown, others: Record<string, unknown> = {}) {
  const registry = registryWith({ "a.json": schema, "b.json": { type: "string" }, "c.json": true, ...others });
  return [...cardsOf(registry, nodeOf(registry, "a").document, "en")][0];
}

describe("a card", () => {
  it.each<[string, unknown, string[]]>([
    [
      "properties, nested ones too",
      { properties: { x: { type: "array", items: { properties: { y: { const: 1 } }, required: ["y"] } }, no: false } },
      ["x: array", "x[].y!: 1"],
    ],
    [
      "a row for each schema that a field refers to",
      { properties: { x: { oneOf: [ref("b.json"), ref("b.json"), { items: ref("c.json") }] } }, required: ["x"] },
      ["x!: b", "x[]!: c"],
    ],
    [
      "references of the whole first",
      { properties: { x: ref("b.json") }, allOf: [ref("c.json")] },
      ["allOf: c", "x: b"],
    ],
    ["a reference in a map", { additionalProperties: ref("b.json") }, ["*: b"]],
    ["a reference under not", { not: { properties: { x: ref("b.json") } } }, ["x: b"]],
    [
      "what each branch allows, never as required",
      { oneOf: ["p", "q"].map((name) => ({ properties: { kind: { const: name } }, required: ["kind"] })) },
      ['kind: "p" | "q"'],
    ],
    [
      "a declaration rather than what a branch narrows it to",
      { anyOf: [{ properties: { x: { const: "p" } } }], properties: { x: { type: "string" } } },
      ["x: string"],
    ],
    [
      "the values of a union of constants",
      { oneOf: [{ const: "p" }, { enum: [null, 0] }] },
      ['"p": ', "null: ", "0: "],
    ],
    ["no values where others are allowed too", { anyOf: [{ const: "p" }, { type: "string" }] }, []],
    [
      "a definition that nothing uses",
      { items: ref("#/$defs/used"), $defs: { used: {}, spare: { items: ref("#/$defs/spare") } } },
      ["[]: used", "$defs: spare"],
    ],
    [
      "an index with its ways in first",
      { $defs: { leaf: {}, top: ref("#/$defs/leaf") } },
      ["$defs: top", "$defs: leaf"],
    ],
  ])("shows %s", (_, schema, rows) => {
    expect(cardOf(schema)?.rows.map((row) => `${row.label}${row.required ? "!" : ""}: ${row.type}`)).toEqual(rows);
  });

  it("tells what has no card of its own", () => {
    const schema = { anyOf: [ref("gone.json"), ref("https://json-schema.org/draft/2020-12/schema")] };
    expect(cardOf(schema)?.rows.map(({ outside }) => outside)).toEqual(["unresolved", "built-in"]);
  });

  it("counts the users of an index's definitions as its own", () => {
    const card = cardOf({ $defs: { id: {} } }, { "d.json": { properties: { key: ref("a.json#/$defs/id") } } });
    expect(card).toMatchObject({ shape: "index", users: [{ target: "d", fields: [{ label: "key" }] }] });
  });
});
