import { describe, expect, it } from "vitest";
import { nodeOf, registryWith, sharedCases, sharedRegistry } from "@/testing/registries";
import { ownMaterialIsAbsent, sharedIsAbsent } from "@/testing/shared-material";
import { readDataFile } from "../jobs/data-files";
import type { Registry } from "../registry/registry";
import { graphData } from "./data";
import { linksName } from "./data-names";
import type { LinkDirection } from "./owners";
import { type LinkLists, linkLists, PAGE_BOUNDS } from "./rows";
import { usesOf } from "./uses";

const ref = ($ref: string) => ({ $ref });
const uses = (registry: Registry, target: string, direction: LinkDirection) =>
  usesOf(registry, nodeOf(registry, target), direction);
const lines = (...given: Parameters<typeof uses>) =>
  uses(...given).map(({ source, field, target, chain }) => `${source} (${field}) → ${target} [${chain}]`);

const shop = registryWith({
  "order.json": {
    properties: { lines: { items: ref("#/$defs/line") }, note: ref("gone.json") },
    $defs: { line: { properties: { price: ref("money.json"), part: ref("#/$defs/line") }, required: ["price"] } },
  },
  "money.json": { properties: { currency: ref("currency.json") } },
  "currency.json": { enum: ["EUR"] },
});

describe("links", () => {
  it("links a file to other files only, and keeps what is unresolved", () => {
    expect(lines(shop, "order", "dependencies")).toEqual([
      "order (note) → null []",
      "order#/$defs/line (price) → money []",
      "money (currency) → currency [money]",
    ]);
    expect(uses(shop, "currency", "dependents")).toMatchObject([
      { from: "money", to: "currency", at: "/properties/currency/$ref", direct: true },
      { from: "order", to: "money", at: "/$defs/line/properties/price/$ref", direct: false, chain: ["money"] },
    ]);
  });

  it("links a definition to its own file too, but not to itself", () => {
    expect(lines(shop, "order#/$defs/line", "dependents")).toEqual(["order (lines[]) → order#/$defs/line []"]);
  });

  it("narrows to any subschema", () => {
    expect(lines(shop, "order#/properties/note", "dependencies")).toEqual(["order (note) → null []"]);
  });

  it.each([
    [{ allOf: [ref("b.json")] }, ""],
    [{ properties: { "x.y": { prefixItems: [true, ref("b.json")] } } }, '["x.y"][1]'],
    [{ properties: { items: { additionalProperties: { properties: { not: ref("b.json") } } } } }, "items.*.not"],
    [{ dependentSchemas: { a: { properties: { b: { oneOf: [{ contains: ref("b.json") }] } } } } }, "b[]"],
  ])("names the field in %j", (schema, field) => {
    const registry = registryWith({ "a.json": schema, "b.json": true });
    expect(uses(registry, "b", "dependents")).toMatchObject([{ field }]);
  });

  it("leaves out a reference that the dialect ignores", () => {
    const a = { $schema: "http://json-schema.org/draft-07/schema#", prefixItems: [ref("b.json")] };
    expect(uses(registryWith({ "a.json": a, "b.json": true }), "b", "dependents")).toEqual([]);
  });

  it("bounds a page on a loop of 10,000, and has the rest in a data file", async () => {
    const $defs = Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [n, ref(`#/$defs/${(n + 1) % 10_000}`)]));
    const registry = registryWith({ "a.json": { $defs } });
    const page = linkLists(registry, nodeOf(registry, "a#/$defs/0"), "dependents", "en", PAGE_BOUNDS);
    expect(page.indirect).toMatchObject({ counted: false, complete: false });
    expect(JSON.stringify(page).length).toBeLessThan(20_000);
    const whole = await readDataFile<LinkLists>(registry, linksName("en", "dependents", "a", "0"));
    expect(whole?.indirect).toMatchObject({ total: 9998, complete: true });
    expect(whole?.indirect.rows.at(-1)?.chain?.at(-1)).toBeNull();
  });

  it("names a data file of links only where a page needs one", async () => {
    const users = Array.from({ length: 300 }, (_, n) => [`user${n}.json`, { items: ref("id.json") }]);
    const registry = registryWith({ ...Object.fromEntries(users), "id.json": { type: "string" } });
    const names = [...(await graphData.names(registry, ["nl"]))];
    expect(names.filter((name) => !name.startsWith("nl/cards/"))).toEqual(["nl/dependents/file/id"]);
    expect(names.filter((name) => graphData.read(registry, name) === undefined)).toEqual([]);
  });
});

describe("a chain through a part of a schema", () => {
  const registry = registryWith({
    "base.json": { $defs: { Z: ref("leaf.json"), Other: true } },
    "leaf.json": true,
    "b.json": {
      propertyNames: ref("base.json#/$defs/Z"),
      not: ref("base.json#/$defs/Other"),
      if: ref("#/propertyNames"),
    },
    "aside.json": ref("b.json#/not"),
    "inner.json": ref("b.json#/if"),
    "whole.json": ref("b.json"),
    "twice.json": { $defs: { T: { allOf: [ref("b.json#/not"), ref("inner.json")] } } },
  });

  it.each<[string, LinkDirection, string[]]>([
    ["base#/$defs/Z", "dependents", ["b", "whole", "inner", "twice#/$defs/T"]],
    ["base#/$defs/Other", "dependents", ["b", "aside", "twice#/$defs/T", "whole"]],
    ["leaf", "dependents", ["base#/$defs/Z", "b", "whole", "inner", "twice#/$defs/T"]],
    ["aside", "dependencies", ["b#/not", "base#/$defs/Other"]],
    ["inner", "dependencies", ["b#/if", "base#/$defs/Z", "leaf"]],
    ["twice#/$defs/T", "dependencies", ["b#/not", "inner", "base#/$defs/Other", "base#/$defs/Z", "leaf"]],
  ])("gives %s its %s", (subject, direction, expected) => {
    const ends = uses(registry, subject, direction).map((use) =>
      direction === "dependents" ? use.source : use.target,
    );
    expect(ends).toEqual(expected);
  });

  it("names the way that really leads there", () => {
    expect(lines(registry, "twice#/$defs/T", "dependencies")).toContain("b () → base#/$defs/Z [inner,b]");
  });
});

describe.skipIf(sharedIsAbsent)("links in the shared material", () => {
  it.skipIf(ownMaterialIsAbsent)("finds the direct users of each reading case", () => {
    type Case = { name: string; files: Record<string, unknown>; usedBy?: Record<string, string[]> };
    const path = (name: string) => name.replace(/\.(?:json|yaml)$/, "");
    expect.hasAssertions();
    for (const { name, files, usedBy = {} } of sharedCases<Case>("reading.json")) {
      for (const [used, users] of Object.entries(usedBy)) {
        const direct = uses(registryWith(files), path(used), "dependents").filter((use) => use.direct);
        expect([...new Set(direct.map(({ from }) => from))], name).toEqual(users.map(path));
      }
    }
  });

  it("finds the users of MCP's Implementation", () => {
    const at = (name: string) => `2025-11-25/schema#/$defs/${name}`;
    expect(lines(sharedRegistry("corpus/mcp/schemas"), at("Implementation"), "dependents")).toEqual(
      expect.arrayContaining([
        `${at("InitializeRequestParams")} (clientInfo) → ${at("Implementation")} []`,
        `${at("InitializeResult")} (serverInfo) → ${at("Implementation")} []`,
        `${at("ClientRequest")} () → ${at("InitializeRequest")} [${at("InitializeRequest")},${at("InitializeRequestParams")}]`,
      ]),
    );
  });
});
