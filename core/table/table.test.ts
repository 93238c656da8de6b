import { describe, expect, it } from "vitest";
import { nodeOf, registryWith } from "@/testing/registries";
import { tableText } from "@/testing/table-text";
import { buildTable, summarize } from "./table";

const DRAFT_4 = "http://json-schema.org/draft-04/schema#";
const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
const string = { type: "string" };
const integer = { type: "integer" };
const object = (properties: object, more: object = {}) => ({ type: "object", properties, ...more });
const ref = (name: string) => ({ $ref: `#/$defs/${name}` });
const when = (name: string, value: unknown) => ({ properties: { [name]: { const: value } }, required: [name] });

function lines(schema: unknown, { locale = "en", blended = false, target = "" } = {}) {
  const registry = registryWith({ "s.json": schema });
  const table = buildTable(registry, nodeOf(registry, `s${target}`), locale, blended ? { variants: "blended" } : {});
  return tableText(table, locale === "nl" ? "nl" : "en");
}

type Case = [name: string, schema: unknown, lines: string[]];
const holds = (cases: Case[]) => it.each(cases)("%s", (_, schema, expected) => expect(lines(schema)).toEqual(expected));

describe("references", () =>
  holds([
    [
      "reuse is not recursion",
      object({ a: ref("P"), b: ref("P") }, { $defs: { P: object({ x: string }) } }),
      ["a: object | → P", "a.x: string", "b: object | → P", "b.x: string"],
    ],
    [
      "mutual recursion links back",
      object({ a: ref("A") }, { $defs: { A: object({ b: object({ back: { type: "array", items: ref("A") } }) }) } }),
      ["a: object | → A", "a.b: object", "a.b.back: array | → A (items) | Items type: object", "a.b.back[] repeats a"],
    ],
    [
      "draft 7 shows a sibling description and ignores sibling constraints",
      object(
        { a: { ...ref("S"), description: "Near", minLength: 2 } },
        { $schema: DRAFT_7, $defs: { S: { ...string, description: "Far" } } },
      ),
      ["a: string | → S | Near"],
    ],
    [
      "allOf keeps the strictest bounds and the shared values",
      object({
        a: {
          allOf: [
            { type: "number", minimum: 1, maximum: 9 },
            { ...integer, minimum: 3 },
          ],
        },
        b: { allOf: [{ enum: ["x", "y"] }, { enum: ["y", 1] }] },
      }),
      ["a: integer | Minimum: 3 | Maximum: 9", "b: string | Enum: y"],
    ],
    ["an unresolved reference", object({ a: { $ref: "gone.json" } }), ["a: any | Unresolved reference: gone.json"]],
    [
      "a meta-schema is named, not unfolded",
      object({ a: { $ref: DRAFT_7 } }),
      ["a: object, boolean | A JSON Schema: http://json-schema.org/draft-07/schema"],
    ],
  ]));

describe("unions", () => {
  const pets = {
    properties: { name: string },
    oneOf: [
      object({ kind: { const: "cat" }, lives: integer }, { required: ["kind", "lives"] }),
      object({ kind: { const: "dog" }, tricks: string }, { required: ["kind"] }),
    ],
  };
  holds([
    [
      "scalars",
      object({ a: { anyOf: [{ ...string, format: "uri" }, { ...integer, minimum: 0 }, { type: "null" }] } }),
      ["a: string, integer, null | Format: uri | Minimum: 0"],
    ],
    [
      "one type in two ways",
      object({
        a: {
          oneOf: [
            { ...string, format: "ipv4" },
            { ...string, format: "ipv6" },
          ],
        },
      }),
      ["a: string | As string – Format: ipv4 | As string – Format: ipv6"],
    ],
    [
      "described constants",
      object({
        a: {
          oneOf: [
            { const: "r", title: "Red" },
            { const: "g", description: "Green" },
          ],
        },
      }),
      ["a: string | Enum: r (Red), g (Green)"],
    ],
    ["an open enum", object({ a: { anyOf: [{ enum: ["x", "y"] }, string] } }), ["a: string | Known values: x, y"]],
    [
      "an enum or another type",
      object({ a: { anyOf: [{ enum: ["auto"] }, integer] } }),
      ["a: string, integer | As string – Enum: auto"],
    ],
    [
      "a nullable object has plain rows",
      object({ a: { anyOf: [object({ x: string }, { required: ["x"], description: "Lamp" }), { type: "null" }] } }),
      ["a: object, null | Lamp", "a.x: string!"],
    ],
    [
      "variants follow the shared rows",
      pets,
      [
        "name: string",
        "<> cat when kind is cat",
        "  kind: string! | Const: cat",
        "  lives: integer!",
        "<> dog when kind is dog",
        "  kind: string! | Const: dog",
        "  tricks: string",
      ],
    ],
    [
      "nested unions are one choice, named by title, definition or property",
      {
        anyOf: [object({ a: string }, { title: "First" }), ref("More")],
        $defs: { More: { oneOf: [ref("B"), object({ c: string })] }, B: object({ b: string }) },
      },
      ["<> First", "  a: string", "<> B", "  b: string", "<> with c", "  c: string"],
    ],
    [
      "loose bundles of optional properties are no choice",
      { anyOf: [{ properties: { a: string } }, { properties: { b: string } }] },
      ["a: string", "b: string"],
    ],
    [
      "required lists",
      object({ a: string, b: string }, { oneOf: [{ required: ["a"] }, { required: ["b"] }] }),
      ["a: string? | Exactly one of a or b is required", "b: string? | Exactly one of a or b is required"],
    ],
    [
      "a recursive union",
      { oneOf: [object({ not: { $ref: "#" } }), object({ value: string })] },
      ["<> with not", "  not: object | → s", "  not repeats (root)", "<> with value", "  value: string"],
    ],
  ]);

  it("blends variants into one row for each path", () => {
    expect(lines(pets, { blended: true })).toEqual([
      "name: string",
      "kind: string! | Enum: cat, dog",
      "lives: integer? | Required when the variant is “cat”",
      "tricks: string | Applies when the variant is “dog”",
    ]);
  });

  it("reads OpenAPI's discriminator and nullable", () => {
    const to = (name: string) => ({ $ref: `#/components/schemas/${name}` });
    const discriminator = { propertyName: "t", mapping: { kat: "#/components/schemas/Cat" } };
    const schemas = {
      Pet: { oneOf: [to("Cat"), to("Dog")], discriminator },
      Cat: object({ t: { ...string, nullable: true } }),
      Dog: object({ t: string }),
    };
    expect(lines({ openapi: "3.0.3", components: { schemas } }, { target: "#/components/schemas/Pet" })).toEqual([
      "(root): object | Discriminator: t",
      "<> Cat when t is kat",
      "  t: string, null",
      "<> Dog when t is Dog",
      "  t: string",
    ]);
  });
});

describe("conditions", () => {
  const posted = object(
    { posted: { type: "boolean" }, zip: string, desk: integer },
    { if: when("posted", true), then: { required: ["zip"] }, else: { required: ["desk"] } },
  );
  holds([
    [
      "if, then and else",
      posted,
      [
        "posted: boolean",
        "zip: string? | Required when posted is true",
        "desk: integer? | Required when posted is not true",
      ],
    ],
    [
      "an if that also holds for an absent property",
      object({ a: string }, { if: { properties: { a: { const: "x" } } }, then: { required: ["b"] } }),
      ["a: string", "b: any? | Required when a is x or absent"],
    ],
    [
      "required either way",
      object({ a: string }, { if: when("a", "x"), then: { required: ["b"] }, else: { required: ["b"] } }),
      ["a: string", "b: any!"],
    ],
    [
      "several ifs share a sentence",
      object(
        { a: string, b: string },
        { allOf: ["x", "y"].map((value) => ({ if: when("a", value), then: { required: ["b"] } })) },
      ),
      ["a: string", "b: string? | Required when a is x or y"],
    ],
    [
      "a constraint under a condition",
      object({ a: string, b: string }, { if: when("a", "nl"), then: { properties: { b: { maxLength: 6 } } } }),
      ["a: string", "b: string | When a is nl – Max. length: 6"],
    ],
    [
      "a condition that words can't hold",
      object({ a: string }, { if: { minProperties: 2 }, then: { required: ["a"] } }),
      ["a: string? | Required when the schema at #/if holds"],
    ],
    [
      "dependencies",
      object(
        { a: string },
        { dependentRequired: { a: ["b"] }, dependentSchemas: { a: { properties: { c: integer } } } },
      ),
      ["a: string", "c: integer | Applies when a is present", "b: any? | Required when a is present"],
    ],
    [
      "properties that exclude each other",
      object({ a: string, b: string }, { not: { required: ["a", "b"] } }),
      [
        "(root): object | Not together: a, b",
        "a: string | Not allowed when b is present",
        "b: string | Not allowed when a is present",
      ],
    ],
    [
      "a property that a condition forbids",
      object({ a: string, b: string }, { if: when("a", "x"), then: { properties: { b: false } } }),
      ["a: string", "b: string | Not allowed when a is x"],
    ],
    [
      "a type that only some nested conditions narrow",
      object(
        { a: string, b: integer },
        {
          if: when("a", "x"),
          then: { properties: { b: false } },
          else: { if: when("a", "y"), then: { properties: { b: false } } },
        },
      ),
      ["a: string", "b: integer | Not allowed when a is x or y"],
    ],
    [
      "a run of ifs on one property is a choice",
      object(
        { kind: string, options: { type: "object" } },
        {
          allOf: ["a", "b", "c"].map((kind) => ({
            if: when("kind", kind),
            then: { properties: { options: object({ [kind]: string }) } },
          })),
        },
      ),
      [
        "kind: string",
        "options: object",
        ...["a", "b", "c"].flatMap((kind) => [`<options> ${kind} when kind is ${kind}`, `  options.${kind}: string`]),
      ],
    ],
  ]);

  it("speaks Dutch", () => {
    expect(lines(posted, { locale: "nl" }).slice(1)).toEqual([
      "zip: string? | Verplicht als posted gelijk is aan true",
      "desk: integer? | Verplicht als posted niet gelijk is aan true",
    ]);
  });
});

describe("details", () =>
  holds([
    ["a root scalar", { ...string, enum: ["a", ""], default: "a" }, ['(root): string | Enum: a, "" | Default: a']],
    [
      "a root array",
      { type: "array", items: object({ a: string }) },
      ["(root): array | Items type: object", "[].a: string"],
    ],
    [
      "a root map",
      { additionalProperties: object({ a: string }, { unevaluatedProperties: false }) },
      ["(root): object | map of object | Values: no other properties", "*.a: string"],
    ],
    [
      "a tuple",
      object({ a: { prefixItems: [string, object({ x: integer })], items: false, minItems: 1 } }),
      ["a: array | Min. items: 1 | No further items", "a[0]: string!", "a[1]: object", "a[1].x: integer"],
    ],
    [
      "patterns, other properties and names",
      object({
        a: { patternProperties: { "^x-": string }, additionalProperties: integer, propertyNames: { maxLength: 8 } },
      }),
      ["a: object | Names max. length: 8 | Names matching ^x- – Type: string | Other properties – Type: integer"],
    ],
    ["boolean schemas", object({ a: true, b: false, c: { not: {} } }), ["a: any", "b: not allowed", "c: not allowed"]],
    [
      "falsy defaults, examples and flags",
      object({
        a: { default: false, deprecated: true },
        b: { default: 0, readOnly: true },
        c: { default: null, writeOnly: true, examples: ["1", 1] },
      }),
      [
        "a: any | deprecated | Default: false",
        "b: any | readOnly | Default: 0",
        'c: any | writeOnly | Default: null | Examples: "1", 1',
      ],
    ],
    [
      "draft 4's exclusive flag",
      object({ a: { minimum: 0, exclusiveMinimum: true } }, { $schema: DRAFT_4 }),
      ["a: number | Greater than: 0"],
    ],
    [
      "numbers past 2^53 as written",
      '{"properties": {"a": {"type": "integer", "maximum": 9223372036854775807}, "b": {"enum": [9007199254740993, 9007199254740992]}}}',
      ["a: integer | Maximum: 9223372036854775807", "b: integer | Enum: 9007199254740993, 9007199254740992"],
    ],
    [
      "contains and not",
      object({ a: { contains: { const: 1 }, minContains: 2 }, b: { ...string, not: { enum: ["x"] } } }),
      [
        "a: array | Min. matching items: 2 | Contains an item – Type: integer; Const: 1",
        "b: string | Must not be – Type: string; Enum: x",
      ],
    ],
    [
      "names that read as paths",
      object({ "x.y": object({ "*": string, "": string }) }),
      ['["x.y"]: object', '["x.y"]["*"]: string', '["x.y"][""]: string'],
    ],
    [
      "keywords of the wrong shape",
      { properties: { a: { type: 7, enum: 1, required: true, oneOf: {}, items: 3 }, b: 4 }, required: [1] },
      ["a: object, array"],
    ],
  ]));

it("summarizes through references and allOf, in the reader's language", () => {
  const registry = registryWith({
    "a.json": { title: "Own", allOf: [{ $ref: "b.json" }] },
    "b.json": { type: ["object", "null"], title: "Base", description: "Shared" },
    "b.i18n.yaml": 'nl: {"": {description: Gedeeld}}',
  });
  expect(summarize(registry, nodeOf(registry, "a"), "nl")).toEqual({
    types: ["object", "null"],
    title: "Own",
    description: "Gedeeld",
  });
});
