import { describe, expect, test } from "vitest";
import { nodeOf, registryWith, sharedRegistry } from "@/testing/registries";
import { sharedIsAbsent } from "@/testing/shared-material";
import { annotation } from "../schema/texts";
import type { RegistryConfig } from "./config";
import { extractOf, registryFromExtract } from "./extract";
import type { Registry } from "./registry";
import { targetOf } from "./target";

const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
const string = { type: "string" };

function leads(registry: Registry, path: string): (string | undefined)[] {
  const { document } = nodeOf(registry, path);
  return registry.referencesFrom(document).map(({ to }) => to.node && targetOf(to.node));
}

describe("references", () => {
  const cases: [string, Record<string, unknown>, (string | undefined)[], RegistryConfig?][] = [
    ["a file name", { "a.json": { $ref: "x/b.yaml" }, "x/b.yaml": "type: string" }, ["x/b"]],
    ["a name without its extension", { "a.json": { $ref: "b" }, "b.json": string }, ["b"]],
    ["spaces and accents", { "a.json": { $ref: "caf%C3%A9 x.json" }, "cafe\u0301 x.json": string }, ["café x"]],
    ["a URN", { "a.json": { $ref: "urn:x:b#/not" }, "b.json": { $id: "urn:x:b", not: {} } }, ["b#/not"]],
    ["an anchor", { "a.json": { $ref: "#here", not: { $anchor: "here" } } }, ["a#/not"]],
    ["an old anchor", { "a.json": { $schema: DRAFT_7, items: { $ref: "#x" }, not: { $id: "#x" } } }, ["a#/not"]],
    ["a bare percent sign", { "a.json": { $ref: "#/$defs/100%", $defs: { "100%": {} } } }, ["a#/$defs/100%"]],
    ["the file next door", { "a.json": { $id: "https://x.example/a", $ref: "b.json" }, "b.json": string }, ["b"]],
    [
      "the other scheme",
      { "a.json": { $ref: "http://x.example/b.json" }, "c.json": { $id: "https://x.example/b" } },
      ["c"],
    ],
    [
      "a collection's base URI",
      { "a.json": { $ref: "https://geo.example/v1/b.json" }, "geo/b.json": string },
      ["geo/b"],
      { collections: new Map([["geo", { baseUri: "https://geo.example/v1/" }]]) },
    ],
    [
      "the registry's own address",
      { "a.json": { $ref: "https://r.example/schemas/x/b" }, "x/b.json": string },
      ["x/b"],
      { url: "https://r.example" },
    ],
    [
      "a schema that stands under no keyword, and its own references",
      { "a.json": { $ref: "parts.json#/Pet" }, "parts.json": { Pet: { $ref: "#/Name" }, Name: string } },
      ["parts#/Pet"],
    ],
    ["a meta-schema", { "a.json": { $ref: DRAFT_7 } }, ["http://json-schema.org/draft-07/schema"]],
    ["no file outside the folder", { "a.json": { $ref: "../b.json" }, "b.json": string }, [undefined]],
    ["no file URL", { "a.json": { $ref: "file:///b.json" }, "b.json": string }, [undefined]],
    ["no inherited member", { "a.json": { $ref: "#/constructor" } }, [undefined]],
    ["nothing in data", { "a.json": { const: { $ref: "#" }, examples: [{ $ref: "#" }] } }, []],
  ];

  test.each(cases)("reach %s, in the whole and in an extract", (_, files, targets, config) => {
    const registry = registryWith(files, config);
    expect(leads(registry, "a")).toEqual(targets);
    const extract = registryFromExtract(
      JSON.parse(JSON.stringify(extractOf(registry, nodeOf(registry, "a").document))),
    );
    expect(leads(extract, "a")).toEqual(targets);
  });

  test("of two files with one $id, reach the nearest", () => {
    const [user, used] = [{ $ref: "https://x.example/b" }, { $id: "https://x.example/b" }];
    const registry = registryWith({ "v1/a.json": user, "v1/b.json": used, "v2/a.json": user, "v2/b.json": used });
    expect([...leads(registry, "v1/a"), ...leads(registry, "v2/a")]).toEqual(["v1/b", "v2/b"]);
  });

  test("in a file of loose schemas count once something refers to them", () => {
    const registry = registryWith({ "a.json": { $ref: "p.json#/A" }, "p.json": { A: { $ref: "#/B" }, B: string } });
    expect(leads(registry, "p")).toEqual(["p#/B"]);
  });
});

test("paths drop the extension, and the later of two keeps it", () => {
  const registry = registryWith({ "a.yaml": "type: string", "a.json": string, "B.JSON": string, "c.d.jsonc": string });
  expect(registry.documents.map(({ path }) => path)).toEqual(["B", "a", "a.yaml", "c.d"]);
});

test("a file among examples joins the registry once a schema refers to it, also if it can't be read", () => {
  const user = { anyOf: [{ $ref: "examples/b.json" }, { $ref: "examples/c.json" }] };
  expect(registryWith({ "a.json": user, "examples/b.json": {}, "examples/c.json": "{" }).passedOver).toEqual([]);
});

test.each([
  ["https://json-schema.org/draft-07/schema", "draft-07", "declared"],
  ["http://json-schema.org/draft/2019-09/schema#", "2019-09", "declared"],
  ["https://x.example/meta", "draft-07", "meta-schema"],
  ["https://x.example/other", "2020-12", "unknown"],
  [undefined, "2020-12", "default"],
])("$schema %s is read as %s (%s)", ($schema, name, from) => {
  const meta = { $schema: DRAFT_7, $id: "https://x.example/meta" };
  const { resource, document } = nodeOf(registryWith({ "a.json": { $schema, ...string }, "m.json": meta }), "a");
  expect([resource.dialect.name, document.dialectFrom]).toEqual([name, from]);
});

test("every definition gets an address of its own", () => {
  const registry = registryWith({ "a.json": { $defs: { x: { $defs: { y: {} } }, y: {}, "..": {} } } });
  const definitions = [...registry.definitions(nodeOf(registry, "a").document).values()];
  expect(definitions.map(({ slug }) => slug)).toEqual(["x", "y~2", "y", "~.."]);
});

test("a translation stands beside its schema, and the written text is the fallback", () => {
  const registry = registryWith({
    "a.json": { title: "Case", description: "Work", ...string },
    "a.i18n.yaml": 'nl:\n  "":\n    title: Zaak',
    "browser.i18n.json": { $schema: DRAFT_7 },
  });
  const node = nodeOf(registry, "a");
  const texts = [
    annotation(node, "title", "nl"),
    annotation(node, "description", "nl"),
    annotation(node, "title", "en"),
  ];
  expect(texts).toEqual(["Zaak", "Work", "Case"]);
  expect(registry.documents.map(({ path }) => path)).toEqual(["a", "browser.i18n"]);
});

test.skipIf(sharedIsAbsent)("all of SchemaStore's schemas are read as schemas", () => {
  const { documents } = sharedRegistry("corpus/schemastore/schemas");
  expect(documents.filter(({ source }) => !source.problem)).toHaveLength(936);
});
