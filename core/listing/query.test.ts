import { expect, test } from "vitest";
import { registryWith } from "@/testing/registries";
import { foldersOf } from "./folders";
import { facetValues } from "./items";
import { queryListing, readQuery, writeQuery } from "./query";

const registry = registryWith(
  {
    ...Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`geo/s${i + 1}.json`, { type: "object" }])),
    "geo/old.json": { $schema: "http://json-schema.org/draft-07/schema#", type: "string" },
    "misc/name.json": { type: ["string", "null"] },
    "misc/parts.json": { $defs: { a: {} } },
  },
  { collections: new Map([["geo", { owner: "Geo" }]]) },
);

function list(search: string) {
  const parameters = new URLSearchParams(search);
  const query = readQuery((name) => parameters.get(name));
  return queryListing(foldersOf(registry).get("")?.all ?? [], (each) => facetValues(registry, each), query);
}

test("a facet's counts take the other filters into account, but not its own", () => {
  const { items, facets } = list("type=string");
  expect(items.map(({ path }) => path)).toEqual(["geo/old", "misc/name"]);
  expect(facets.map(({ facet, values }) => `${facet}: ${values.map((each) => `${each.value} ${each.count}`)}`)).toEqual(
    [
      "collection: geo 1,misc 1",
      "owner: Geo 1",
      "dialect: draft-07 1,2020-12 1",
      "type: object 60,string 2,null 1,definitions 1",
      "health: ",
    ],
  );
});

test.each([
  ["", 1, "geo/old"],
  ["page=2", 2, "geo/s50"],
  ["page=99", 2, "geo/s50"],
  ["page=nonsense", 1, "geo/old"],
])("?%s shows page %i, from %s", (search, page, first) => {
  const { query, items } = list(search);
  expect([query.page, items[0]?.path]).toEqual([page, first]);
});

test("a query survives its address", () => {
  expect(writeQuery(list("owner=Geo&page=2&other=x").query)).toBe("?owner=Geo&page=2");
});
