import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { describe, expect, it } from "vitest";
import { pageTable } from "@/core/pages/page-table";
import { nodeAt, type SchemaNode } from "@/core/registry/node";
import type { Registry } from "@/core/registry/registry";
import { targetOf } from "@/core/registry/target";
import { buildTable } from "@/core/table/table";
import { wordsFor } from "@/i18n/locales";
import { nodeOf, registryWith, sharedRegistry } from "@/testing/registries";
import { isWholeCorpus, sharedIsAbsent } from "@/testing/shared-material";
import { present } from "./present";
import { TableView } from "./table-view";
import { readQuery, writeQuery } from "./view";

const MOST_BYTES = 600_000;

/** The table's share of a page: its markup, and its data as Next.js escapes it for a script. */
function pageBytes(registry: Registry, node: SchemaNode): number {
  const json = JSON.stringify(
    present(pageTable(buildTable(registry, node, "nl"), registry, node, "nl"), "nl", wordsFor("nl")),
  );
  const html = renderToString(createElement(TableView, { json, target: targetOf(node), locale: "nl" }));
  return Buffer.byteLength(html + JSON.stringify(json).replace(/[<>&]/g, "\\u0000"));
}

const names = (count: number) => Array.from({ length: count }, (_, index) => `name${index}`);
const many = (property: object) => ({ properties: Object.fromEntries(names(400).map((name) => [name, property])) });

it.each([
  ["long enums", many({ enum: names(300) })],
  ["markup", many({ description: '<&>"'.repeat(900) })],
  ["wide characters", many({ description: "漢".repeat(3000) })],
  ["links", many({ description: `https://a.example/${"a".repeat(50)} `.repeat(30) })],
  ["thousands of variants", { oneOf: names(2000).map((title) => ({ title, properties: { [title]: {} } })) }],
])("a table of %s fits its share of the page", (_, schema) => {
  const registry = registryWith({ "s.json": JSON.stringify(schema) });
  expect(pageBytes(registry, nodeOf(registry, "s"))).toBeLessThan(MOST_BYTES);
});

describe.skipIf(sharedIsAbsent)("the corpus", () => {
  it.each([
    ["corpus/mcp/schemas", true],
    ["corpus/schemastore/schemas", isWholeCorpus],
  ])("renders within that share: %s", { timeout: 1_800_000 }, (folder, whole) => {
    const registry = sharedRegistry(folder);
    const bySize = registry.documents.toSorted((a, b) => b.source.text.length - a.source.text.length);
    const nodes = bySize.slice(0, whole ? undefined : 20).flatMap((document) => {
      const pointers = ["", ...(whole ? registry.definitions(document).keys() : [])];
      return pointers.flatMap((pointer) => nodeAt(document, pointer) ?? []);
    });
    expect(nodes.length).toBeGreaterThanOrEqual(20);
    expect(nodes.filter((node) => pageBytes(registry, node) >= MOST_BYTES).map(targetOf)).toEqual([]);
  });
});

it("keeps a view in the query, whatever its paths hold", () => {
  const view = {
    filter: "a&b =%3A",
    requiredOnly: true,
    picks: new Map([
      ["", 2],
      ['a["x:1.y"][]', 1],
    ]),
  };
  const search = writeQuery("?other=1&filter=old", view);
  expect(readQuery(search)).toEqual(view);
  expect(search).toContain("other=1");
  expect(readQuery("?variant=a:0&variant=x&variant=-1").picks.size).toBe(0);
});
