import { describe, expect, test } from "vitest";
import { DRAFT_4, DRAFT_7, validateWith } from "@/testing/validation";
import { readNumber } from "../json/number";
import type { Json } from "../json/value";

const string = { type: "string" };
const integer = { type: "integer" };
const tagged = (kind: string, properties: object) => ({
  type: "object",
  properties: { kind: { const: kind }, ...properties },
  required: ["kind", ...Object.keys(properties)],
});
const shapes = { oneOf: [tagged("circle", { radius: integer }), tagged("square", { side: integer, corner: string })] };
const pets = {
  oneOf: [{ $ref: "#/$defs/Cat" }, { $ref: "#/$defs/Dog" }],
  discriminator: { propertyName: "pet", mapping: { puss: "#/$defs/Cat" } },
  $defs: { Cat: { required: ["lives", "fur"] }, Dog: { required: ["bark"], properties: { bark: integer } } },
};
const byKind = (kind: string, name: string) => ({
  if: { properties: { kind: { const: kind } } },
  then: { required: [name] },
});
const conditions = { required: ["kind"], properties: { kind: string }, allOf: [byKind("a", "x"), byKind("b", "y")] };

describe("one error for each real fault", () => {
  test.each<[string, object, Json, string[]]>([
    ["the discriminator picks the branch", shapes, { kind: "square", radius: 1, corner: "" }, ["required "]],
    ["several faults in that branch", shapes, { kind: "square", side: "", corner: 1 }, ["type /side", "type /corner"]],
    ["a misspelt discriminator still picks it", shapes, { kind: "sqaure", side: 1 }, ["enum /kind", "required "]],
    ["an unknown discriminator picks none", shapes, { kind: "star" }, ["enum /kind"]],
    ["a missing discriminator", shapes, { side: 1, corner: "" }, ["required "]],
    ["OpenAPI's discriminator", pets, { pet: "Dog", lives: 9, bark: "" }, ["type /bark"]],
    ["its mapping", pets, { pet: "puss", bark: "" }, ["required ", "required "]],
    ["nested unions", { anyOf: [shapes, tagged("dot", {})] }, { kind: "circle", radius: "" }, ["type /radius"]],
    [
      "the closest branch",
      { anyOf: [{ required: ["a"] }, { properties: { b: string, c: string } }] },
      { b: "", c: 1 },
      ["type /c"],
    ],
    ["the branch of the right type", { anyOf: [string, { items: string, type: "array" }] }, [1], ["type /0"]],
    [
      "a wrong type, whatever follows from it",
      { type: "object", oneOf: [{ required: ["a"] }, { required: ["b"] }] },
      1,
      ["type "],
    ],
    ["an implication", { anyOf: [{ not: tagged("a", {}) }, { required: ["x"] }] }, { kind: "a" }, ["required "]],
    [
      "a union of only negations",
      { anyOf: [{ not: { required: ["a"] } }, { not: { required: ["a", "b"] } }] },
      { a: 1, b: 1 },
      ["forbidden /a"],
    ],
    ["a missing property that conditions test", conditions, {}, ["required "]],
    [
      "a misspelt name on a closed object",
      { required: ["name"], properties: { name: string }, additionalProperties: false },
      { nmae: "" },
      ["additionalProperties /nmae"],
    ],
    [
      "a fault beside unevaluatedProperties",
      { allOf: [shapes], unevaluatedProperties: false },
      { kind: "circle", radius: "", side: 1 },
      ["type /radius", "additionalProperties /side"],
    ],
    ["the same rule twice", { allOf: [{ required: ["a"] }, { required: ["a", "b"] }] }, {}, ["required ", "required "]],
  ])("%s", async (_, schema, value, expected) => {
    const { errors } = await validateWith(schema, value);
    expect(errors.map(({ code, instanceLocation }) => `${code} ${instanceLocation}`)).toEqual(expected);
  });

  test("a chain of else offers every value that it tests", async () => {
    const is = (version: number) => ({ properties: { version: { const: version } } });
    const schema = { if: is(1), else: { if: is(2), else: { ...is(3), required: ["a"] } } };
    const { errors } = await validateWith(schema, { version: 4 });
    expect(errors).toMatchObject([{ code: "enum", allowed: { items: ["1", "2", "3"] } }]);
  });
});

describe("where a fault is", () => {
  const schema = {
    properties: {
      list: { items: { $ref: "#/$defs/item" } },
      map: { additionalProperties: { $ref: "#/$defs/item" } },
      pair: { prefixItems: [string] },
      "x.y/z": string,
    },
    $defs: { item: { required: ["b"], properties: { b: string }, additionalProperties: false } },
  };

  test.each<[Json, string, string, string, string]>([
    [{ list: [{ b: 1 }] }, "/list/0/b", "value", "list[].b", "s#/$defs/item/properties/b"],
    [{ map: { k: {} } }, "/map/k", "opening", "map.*.b", "s#/$defs/item"],
    [{ map: { k: { b: "", other: 1 } } }, "/map/k/other", "key", "map", "s#/$defs/item"],
    [{ list: [{ b: "", other: 1 }] }, "/list/0/other", "key", "list", "s#/$defs/item"],
    [{ pair: [1] }, "/pair/0", "value", "pair[0]", "s#/properties/pair/prefixItems/0"],
    [{ "x.y/z": 1 }, "/x.y~1z", "value", '["x.y/z"]', "s#/properties/x.y~1z"],
  ])("%j", async (value, instanceLocation, mark, row, schemaLocation) => {
    const { errors } = await validateWith(schema, value);
    expect(errors).toMatchObject([{ instanceLocation, mark, row, schemaLocation }]);
    expect(JSON.parse(JSON.stringify(errors))).toStrictEqual(errors);
  });
});

describe("fixes", () => {
  const set = (value: Json) => ({ action: "set", pointer: "/a", value });

  test.each<[object, Json, object | undefined]>([
    [integer, "3", set(3)],
    [integer, "3.5", undefined],
    [integer, "12345678901234567890", { action: "set", pointer: "/a", value: readNumber("12345678901234567890") }],
    [string, 3, { ...set("3"), asWritten: true }],
    [{ enum: ["1.0", "2.0"] }, 2, set("2.0")],
    [{ type: "string", format: "date", "x-format-assertion": true }, 3, undefined],
    [string, null, { action: "remove", pointer: "/a" }],
    [{ type: "object" }, [], set({})],
    [{ type: "object" }, '{"b":1}', set({ b: 1 })],
    [{ type: "array", items: string }, "x", set(["x"])],
    [string, ["x"], set("x")],
    [{ const: "2.0" }, "1.0", set("2.0")],
    [{ enum: ["error", "warning"] }, "warn", set("warning")],
    [{ enum: ["active", "disabled"] }, "inactive", undefined],
    [{ enum: ["unencrypted", "none"] }, "encrypted", undefined],
    [{ enum: ["minimum", "mean"] }, "maximum", undefined],
    [{ enum: ["enable-history", "keep"] }, "disable-history", undefined],
    [{ enum: ["include", "keep"] }, "exclude", undefined],
    [{ enum: ["active", "inactive"] }, "inactve", set("inactive")],
    [{ enum: ["v1.0", "v1.1"] }, "v1.2", undefined],
    [{ required: ["userId"] }, { user_id: 1 }, { action: "rename", pointer: "/a/user_id", name: "userId" }],
    [{ required: ["example.org/id"] }, { id: 1 }, { action: "rename", pointer: "/a/id", name: "example.org/id" }],
    [
      { anyOf: [{ required: ["blob"] }, { required: ["text"] }] },
      { txet: 1 },
      { action: "rename", pointer: "/a/txet", name: "text" },
    ],
    [{ required: ["v"], properties: { v: { const: 2 } } }, {}, { action: "set", pointer: "/a/v", value: 2 }],
    [
      { propertyNames: { enum: ["left", "right"] } },
      { rihgt: 1 },
      { action: "rename", pointer: "/a/rihgt", name: "right" },
    ],
    [{ uniqueItems: true }, [1, 2, 1], { action: "remove", pointer: "/a/2" }],
  ])("%j with %j", async (schema, a, fix) => {
    const { errors } = await validateWith({ properties: { a: schema } }, { a });
    expect(errors.map((error) => error.fix)).toEqual([fix]);
  });

  test("a required property is not to be left out", async () => {
    const { errors } = await validateWith({ properties: { a: string }, allOf: [{ required: ["a"] }] }, { a: null });
    expect(errors.map(({ fix }) => fix)).toEqual([undefined]);
  });
});

describe("warnings", () => {
  const open = { properties: { nextCursor: string, text: string, line1: string, minLength: integer } };
  const beside = {
    $schema: DRAFT_7,
    properties: { a: { $ref: "#/definitions/a", maximum: 1 } },
    definitions: { a: integer },
  };
  const constants = { $schema: DRAFT_4, oneOf: [{ const: 1 }, { const: 2 }] };

  test.each<[string, object, Json, string[]]>([
    ["snake_case for camelCase", open, { next_cursor: "" }, ["misspelt-property /next_cursor"]],
    ["swapped letters", open, { txet: "" }, ["misspelt-property /txet"]],
    ["other words", open, { next: "", line2: "", maxLength: 1 }, []],
    ["a name next to the right one", open, { texts: "", text: "" }, []],
    ["the keys of a map", { ...open, additionalProperties: string }, { texts: "" }, []],
    ["a name that an error already covers", { ...open, required: ["text"] }, { txet: "" }, []],
    ["in the branch that fits", { anyOf: [{ const: 1, format: "uuid" }, { format: "date" }] }, "2025-03-31", []],
    [
      "in the branch that was meant",
      { oneOf: [shapes, { ...open, required: ["a"] }] },
      { text: "", next_cursor: "" },
      ["misspelt-property /next_cursor"],
    ],
    ["an ignored keyword that would decide", beside, { a: 2 }, ["ignored-keyword /a"]],
    ["one that would not", beside, { a: 1 }, []],
    ["one that would make the message valid", constants, 1, ["ignored-keyword "]],
    ["a malformed keyword, once", { items: { type: "text" }, type: "array" }, [1, 2], ["malformed-keyword /0"]],
    [
      "a missing reference in an invalid message",
      { required: ["b"], properties: { a: { $ref: "gone" } } },
      { a: 1 },
      ["missing-reference /a"],
    ],
    ["a schema of definitions only", { $defs: { a: string } }, 1, ["accepts-anything "]],
  ])("%s", async (_, schema, value, expected) => {
    const { warnings } = await validateWith(schema, value);
    expect(warnings.map(({ code, instanceLocation }) => `${code} ${instanceLocation}`)).toEqual(expected);
  });
});
