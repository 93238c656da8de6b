import Ajv from "ajv";
import Ajv2019 from "ajv/dist/2019";
import Ajv2020 from "ajv/dist/2020";
import draft6 from "ajv/dist/refs/json-schema-draft-06.json";
import Ajv4 from "ajv-draft-04";
import { describe, expect, test } from "vitest";
import { suiteGroups, suiteRegistry } from "@/testing/official-suite";
import { exampleRegistry, nodeOf, registryWith, sharedCases, subjectOf } from "@/testing/registries";
import { mcpSamples, schemaStoreSamples } from "@/testing/sample-documents";
import { sampled, sharedIsAbsent } from "@/testing/shared-material";
import { bundleOf, compileVerdict } from "@/testing/validation";
import { valueAt } from "../json/pointer";
import { type Json, stringMember } from "../json/value";
import type { SchemaDocument } from "../registry/document";
import type { Registry } from "../registry/registry";
import { bundleText } from "./bundle";
import { contentsOf } from "./contents";

const DRAFT_4 = "http://json-schema.org/draft-04/schema#";
const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
const DRAFT_2019 = "https://json-schema.org/draft/2019-09/schema";
const DRAFT_2020 = "https://json-schema.org/draft/2020-12/schema";

/** Ajv as its users set it up for the bundle's dialect. It has no way to load anything. */
function inAjv(bundle: Json) {
  const dialect = stringMember(bundle, "$schema");
  const Class = { [DRAFT_4]: Ajv4, [DRAFT_2019]: Ajv2019, [DRAFT_2020]: Ajv2020 }[dialect ?? ""] ?? Ajv;
  const ajv = new Class({ strict: false, logger: false, unicodeRegExp: false, code: { optimize: false } });
  if (dialect?.includes("06")) ajv.addMetaSchema(draft6);
  return ajv.compile(bundle as object);
}

function bundleAt(registry: Registry, path: string): Json {
  return bundleOf(registry, nodeOf(registry, path).document);
}

function ownVerdict(bundle: Json, pointer = "") {
  const { registry } = subjectOf(bundle);
  return compileVerdict(registry, nodeOf(registry, `schema#${pointer}`));
}

const property = (reference: string) => ({ type: "object", properties: { a: { $ref: reference } } });

describe("a bundle", () => {
  test("embeds each resource under its identifier, and leaves the references as they are", () => {
    const address = { $schema: DRAFT_2020, $id: "https://example.org/address", type: "string" };
    const person = { $schema: DRAFT_2020, $id: "https://example.org/person", ...property("address") };
    const bundle = bundleAt(registryWith({ "person.json": person, "address.json": address }), "person");
    expect(bundle).toEqual({ ...person, $defs: { address } });
  });

  test("of a schema that references nothing is that schema", () => {
    const schema = { $schema: DRAFT_7, ...property("#/definitions/b"), definitions: { b: { type: "null" } } };
    expect(bundleAt(registryWith({ "a.json": schema }), "a")).toEqual(schema);
  });

  test("names the dialect of a resource that needs no rewriting", () => {
    const registry = registryWith({ "a.json": property("b.json"), "b.json": { $schema: DRAFT_7, format: "date" } });
    expect(valueAt(bundleAt(registry, "a"), "/$defs/b")).toMatchObject({ $schema: DRAFT_7, format: "date" });
  });

  test("keeps a reference that leads nowhere", () => {
    const registry = registryWith({ "a.json": property("https://example.org/gone#/x") });
    expect(valueAt(bundleAt(registry, "a"), "/properties/a/$ref")).toBe("https://example.org/gone#/x");
  });

  test("keeps the digits of large numbers", () => {
    const registry = registryWith({
      "a.json": property("b.json"),
      "b.json": '{"type": "integer", "maximum": 9223372036854775807, "enum": [1, 1e400]}',
    });
    expect(bundleText(registry, nodeOf(registry, "a").document)).toMatch(/9223372036854775807,.*1,\s+1e400\s/s);
  });

  test.each<{ name: string; files: Record<string, unknown>; valid: Json[]; invalid: Json[] }>([
    {
      name: "files without identifiers, in other folders, with spaces, in a circle",
      files: {
        "main.json": property("sub/één b.yaml#/$defs/100%"),
        "sub/één b.yaml": '$defs: { "100%": { anyOf: [{ type: "null" }, { $ref: ../main.json }] } }',
      },
      valid: [{ a: { a: null } }],
      invalid: [{ a: { a: 1 } }],
    },
    {
      name: "a file that is named by anything but its identifier",
      files: { "main.json": property("b.json"), "b.json": { $id: "urn:example:b", type: "string" } },
      valid: [{ a: "" }],
      invalid: [{ a: 1 }],
    },
    {
      name: "two files with one identifier",
      files: {
        "main.json": { $id: "https://example.org/x", ...property("b.json") },
        "b.json": { $id: "https://example.org/x", $ref: "#/$defs/s", $defs: { s: { type: "string" } } },
      },
      valid: [{ a: "" }],
      invalid: [{ a: {} }],
    },
    {
      name: "draft 7 roots that are a reference",
      files: {
        "main.json": { $schema: "https://json-schema.org/draft-07/schema", $ref: "b.json" },
        "b.json": { $schema: DRAFT_7, $ref: "#/properties/s", properties: { s: { type: "string" } } },
      },
      valid: [""],
      invalid: [1],
    },
    {
      name: "draft 4 inside 2020-12",
      files: {
        "main.json": property("b.json#pair"),
        "b.json": {
          $schema: DRAFT_4,
          id: "b.json",
          definitions: {
            pair: { id: "#pair", items: [{ minimum: 1, exclusiveMinimum: true, const: 7 }], additionalItems: false },
          },
        },
      },
      valid: [{ a: [2] }],
      invalid: [{ a: [1] }, { a: [2, 2] }],
    },
    {
      name: "2020-12 inside draft 7, with a reference into what `$ref` silences",
      files: {
        "main.json": {
          $schema: DRAFT_7,
          dependencies: { b: ["a"], c: { required: ["b"] } },
          properties: { a: { $ref: "b.json", items: { type: "null" } }, b: { $ref: "#/properties/a/items" } },
        },
        "b.json": { $schema: DRAFT_2020, prefixItems: [{ type: "string" }] },
      },
      valid: [{ a: ["", 1], b: null }],
      invalid: [{ a: [1] }, { b: null }, { a: [], b: 1 }, { c: 1 }],
    },
    {
      name: "recursion of 2019-09 inside 2020-12",
      files: {
        "main.json": { $schema: DRAFT_2020, $ref: "strict.json" },
        "strict.json": { $schema: DRAFT_2019, $recursiveAnchor: true, $ref: "tree.json", maxProperties: 1 },
        "tree.json": { $schema: DRAFT_2019, $recursiveAnchor: true, properties: { a: { $recursiveRef: "#" } } },
      },
      valid: [{ a: { a: {} } }],
      invalid: [{ a: { a: {}, b: 1 } }],
    },
    {
      name: "OpenAPI 3.0, a file of plain data and boolean files",
      files: {
        "main.json": {
          $schema: DRAFT_7,
          items: ["api.json#/components/schemas/Name", "types.json#/type", "no.json"].map(($ref) => ({ $ref })),
        },
        "api.json": { openapi: "3.0.3", components: { schemas: { Name: { type: "string", nullable: true } } } },
        "types.json": { type: { type: "integer" }, owner: "x", version: 1 },
        "no.json": false,
      },
      valid: [[null, 1]],
      invalid: [[1], ["", ""], ["", 1, 1]],
    },
    {
      name: "the meta-schemas of its own and of another draft",
      files: { "main.json": { $schema: DRAFT_7, items: [{ $ref: DRAFT_4 }, { $ref: DRAFT_7.replace(":", "s:") }] } },
      valid: [[{ minimum: 1, exclusiveMinimum: true }, true]],
      invalid: [[{ exclusiveMinimum: 1 }], [{}, { type: 1 }]],
    },
  ])("gives the verdicts of $name, in plain Ajv too", async ({ files, valid, invalid }) => {
    const registry = registryWith(files);
    const bundle = bundleAt(registry, "main");
    const expected = [...valid.map(() => true), ...invalid.map(() => false)];
    for (const verdict of [
      compileVerdict(registry, nodeOf(registry, "main")),
      await ownVerdict(bundle),
      inAjv(bundle),
    ]) {
      expect([...valid, ...invalid].map((value) => verdict(value))).toEqual(expected);
    }
  });

  test("of each example schema accepts that schema's examples in plain Ajv", () => {
    const registry = exampleRegistry();
    for (const document of registry.documents) {
      const verdict = inAjv(bundleOf(registry, document));
      const examples = [valueAt(document.source.value, "/examples") ?? []].flat();
      expect([document.path, examples.filter((example) => !verdict(example))]).toEqual([document.path, []]);
    }
  });
});

describe.skipIf(sharedIsAbsent)("bundles of the corpus", () => {
  test("pass the official suite", async () => {
    const wrong: string[] = [];
    for (const group of sampled(suiteGroups("required"), 3)) {
      const { registry, node } = suiteRegistry(group);
      const verdict = await ownVerdict(bundleOf(registry, node.document));
      if (group.tests.some(({ data, valid }) => verdict(data) !== valid)) wrong.push(group.name);
    }
    expect(wrong).toEqual([]);
  });

  test.each(
    sharedCases<{ name: string; files: Record<string, Json>; schema: string; valid: Json[]; invalid: Json[] }>(
      "reading.json",
    ),
  )("give the verdicts of $name", async ({ files, schema, valid, invalid }) => {
    const bundle = bundleAt(registryWith(files), schema.replace(/\.\w+$/, ""));
    const verdict = await ownVerdict(bundle);
    expect([valid.filter((value) => !verdict(value)), invalid.filter((value) => verdict(value))]).toEqual([[], []]);
    expect(inAjv(bundle)).toBeTypeOf("function");
  });

  test("give the verdicts of their sources", async () => {
    const bundles = new Map<SchemaDocument, Registry>();
    const samples = [...schemaStoreSamples("valid"), ...schemaStoreSamples("invalid"), ...mcpSamples()];
    expect(samples.length).toBeGreaterThan(1500);
    for (const { name, registry, node, value } of sampled(samples, 10)) {
      const bundled = bundles.get(node.document) ?? subjectOf(bundleOf(registry, node.document)).registry;
      bundles.set(node.document, bundled);
      const source = compileVerdict(registry, node);
      const bundle = compileVerdict(bundled, nodeOf(bundled, `schema#${node.pointer}`));
      expect([name, bundle(value)]).toEqual([name, source(value)]);
    }
  });

  test("that hold several files load in plain Ajv", () => {
    const { registry } = schemaStoreSamples("valid")[0] ?? expect.unreachable();
    const whole = registry.documents.filter((document) => {
      const { documents } = contentsOf(registry, document);
      return (
        documents.length > 1 && documents.every((each) => registry.referencesFrom(each).every(({ to }) => to.node))
      );
    });
    expect(whole.length).toBeGreaterThan(30);
    for (const document of sampled(whole, 4))
      expect(() => inAjv(bundleOf(registry, document)), document.path).not.toThrow();
  });
});
