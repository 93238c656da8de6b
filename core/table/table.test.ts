import { describe, expect, it } from "vitest";
import { nodeOf, registryWith, sharedRegistry } from "@/testing/registries";
import { sharedIsAbsent } from "@/testing/shared-material";
import { integer, object, ref, string, type TableCase, tableLines } from "@/testing/table-text";
import { valueAt } from "../json/pointer";
import { rowsIn } from "./rows";
import { buildTable, summarize } from "./table";

const DRAFT_4 = "http://json-schema.org/draft-04/schema#";
const DRAFT_7 = "http://json-schema.org/draft-07/schema#";

const holds = (cases: TableCase[]) =>
  it.each(cases)("%s", (_, schema, lines) => expect(tableLines(schema)).toEqual(lines));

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

describe("values that the type rules out", () => {
  const status = { enum: ["open", "closed", null] };
  const under = (a: object) => object({ a: string }, { if: { required: ["b"] }, then: { properties: { a } } });
  holds([
    [
      "in another member of allOf",
      { allOf: [object({ status }), object({ status: string })] },
      ["status: string | Enum: open, closed"],
    ],
    ["beside it", object({ a: { ...status, ...string } }), ["a: string | Enum: open, closed"]],
    [
      "among numbers",
      object({ a: { ...integer, enum: [1, 1.5] }, b: { type: "number", enum: [1, 1.5, "2"] } }),
      ["a: integer | Enum: 1", "b: number | Enum: 1, 1.5"],
    ],
    ["by a union of types", object({ a: { ...status, anyOf: [string, integer] } }), ["a: string | Enum: open, closed"]],
    [
      "in a union of constants",
      object({ a: { ...string, oneOf: [status, { const: 1 }] } }),
      ["a: string | Enum: open, closed"],
    ],
    [
      "in an open union",
      object({ a: { ...string, anyOf: [status, string] } }),
      ["a: string | Known values: open, closed"],
    ],
    ["under a condition", under(status), ["a: string | When b is present – Enum: open, closed", "b: any"]],
    ["all, under a condition", under({ const: 1 }), ["a: string | When b is present – Not allowed", "b: any"]],
    [
      "all",
      object({ a: { ...string, enum: [1] }, b: { ...integer, oneOf: [{ const: 0.5 }, { const: 1.5 }] } }),
      ["a: not allowed", "b: not allowed"],
    ],
  ]);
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
      {
        $schema: DRAFT_7,
        properties: { a: { type: 7, enum: 1, required: true, oneOf: {}, items: 3 }, b: 4 },
        required: [1],
      },
      ["a: any", "b: any"],
    ],
  ]));

it.each([
  ["s.json", '{"properties": {"name": {}, "404": {"properties": {"2": {}, "1": {}}}, "200": {}, "id": {}}}'],
  [
    "s.yaml",
    "type: object\n$defs: &x {id: {}}\nproperties: {name: {}, 404: {properties: {2: {}, 1: {}}}, '200': {}, <<: *x}",
  ],
])("keeps names that are numbers where %s has them", (name, text) => {
  const registry = registryWith({ [name]: text });
  const rows = rowsIn(buildTable(registry, nodeOf(registry, "s"), "en").root);
  expect(rows.map(({ path }) => path)).toEqual(["name", "404", "404.2", "404.1", "200", "id"]);
});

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

describe("a subtype", () => {
  const base = object(
    { kind: { ...string, description: "Any kind", default: "x" }, id: string },
    { title: "Base", description: "The base" },
  );
  const own = object({ kind: { description: "A cat", default: "cat" } }, { description: "The subtype" });
  const $defs = {
    Base: base,
    Cat: { allOf: [ref("Base"), own] },
    Kitten: { allOf: [ref("Cat"), object({ age: integer })] },
  };

  it("shows its own texts before those of its base, and the rows of its base first", () =>
    expect(tableLines(object({ a: ref("Cat") }, { $defs }))).toEqual([
      "a: object | → Cat | The subtype",
      "a.kind: string | A cat | Default: cat",
      "a.id: string",
    ]));

  it("inherits the nearest description, and no title", () => {
    const registry = registryWith({ "s.json": { $defs } });
    expect(summarize(registry, nodeOf(registry, "s#/$defs/Kitten"), "en")).toMatchObject({
      title: undefined,
      description: "The subtype",
    });
  });

  it("does so as a variant too", () => {
    const lines = tableLines({ ...base, oneOf: [own, object({ bark: string })] });
    expect(lines).toContain("  kind: string | A cat | Default: cat");
  });

  it.skipIf(sharedIsAbsent)("has its own description in every definition of the Debug Adapter Protocol", () => {
    const registry = sharedRegistry("corpus/dap");
    const subtypes = registry.documents.flatMap((document) =>
      [...registry.definitions(document).keys()].flatMap((pointer) => {
        const node = nodeOf(registry, `${document.path}#${pointer}`);
        const description = valueAt(node.value, "/allOf/1/description");
        return description ? [[summarize(registry, node, "en").description, `${description}`.trim()]] : [];
      }),
    );
    expect(subtypes.length).toBeGreaterThan(300);
    expect(subtypes.filter(([shown, written]) => shown !== written)).toEqual([]);
  });
});
