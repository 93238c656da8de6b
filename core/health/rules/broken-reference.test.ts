import { expect, test } from "vitest";
import { DRAFT_7, findingsIn, testRule } from "@/testing/health";
import { registryWith } from "@/testing/registries";

testRule("broken-reference", [
  [
    "a misspelt definition",
    { $ref: "#/$defs/Adress", $defs: { Address: {} } },
    ["/$ref Did you mean `#/$defs/Address`?"],
  ],
  ["the other draft's container", { $ref: "#/definitions/A", $defs: { A: {} } }, ["/$ref Did you mean `#/$defs/A`?"]],
  ["no such place", { $ref: "#/$defs/A" }, ["/$ref points to a place that doesn't exist."]],
  ["a missing slash", { $ref: "#$defs/A", $defs: { A: {} } }, ["/$ref Did you mean `#/$defs/A`?"]],
  [
    "a misspelt file in one of several versions",
    { anyOf: [{ $ref: "shop/v2/custmer.json" }, { $ref: "shpo/v2/customer.json" }, { $ref: "shop/v2/adress.json" }] },
    [
      "/anyOf/0/$ref Did you mean `shop/v2/customer.json`?",
      "/anyOf/1/$ref Did you mean `shop/v2/customer.json`?",
      "/anyOf/2/$ref Did you mean `shop/v2/address.json`?",
    ],
    Object.fromEntries(
      ["v1/customer", "v2/customer", "v3/customer", "v1/adress", "v2/address"].map((path) => [`shop/${path}.json`, {}]),
    ),
  ],
  [
    "a misspelt file with a namesake nearby",
    { $ref: "shop/eu/custmer.json" },
    ["/$ref Did you mean `shop/eu/customer.json`?"],
    { "customer.json": {}, "shop/eu/customer.json": {} },
  ],
  [
    "a definition in a broken file, by its identifier",
    { $ref: "https://x.example/b#/$defs/B" },
    ["/$ref `b.json`, which can't be read"],
    { "b.json": '{"$id": "https://x.example/b" "$defs": {"B": {}}}' },
  ],
  ["a bare name", { $ref: "A", $defs: { A: {} } }, ["/$ref Did you mean `#/$defs/A`?"]],
  [
    "a misspelt anchor",
    { $ref: "#persn", $defs: { A: { $anchor: "person" } } },
    ["/$ref anchor that doesn't exist. Did you mean `#person`?"],
  ],
  [
    "a misspelt file",
    { $ref: "adress.json" },
    ["/$ref no file or identifier in the registry. Did you mean `address.json`?"],
    { "address.json": { type: "object" } },
  ],
  [
    "a file in another folder",
    { $ref: "b.json#/$defs/B" },
    ["/$ref Did you mean `types/b.json#/$defs/B`?"],
    { "types/b.json": { $defs: { B: {} } } },
  ],
  [
    "a place in another file",
    { $ref: "b.json#/$defs/persons" },
    ["/$ref Did you mean `b.json#/$defs/Person`?"],
    { "b.json": { $defs: { Person: {} } } },
  ],
  ["an unreadable target", { $ref: "b.json" }, ["/$ref `b.json`, which can't be read"], { "b.json": "{" }],
  [
    "another site",
    { $ref: "https://example.org/b.json#/x" },
    ["/$ref `https://example.org/b.json` is outside the registry"],
  ],
  ["a value that is no schema", { title: "A", $ref: "#/title" }, ["/$ref not a schema"]],
  [
    "a base that an identifier changed",
    { $defs: { A: {}, B: { $id: "urn:b", $ref: "#/$defs/A" } } },
    ["/$defs/B/$ref inside `urn:b`"],
  ],
  ["a bad escape", { $ref: "#/a~b" }, ["/$ref doesn't exist"]],
  ["a standard meta-schema", { $ref: DRAFT_7 }, []],
  ["a property called $ref", { properties: { $ref: { type: "string" } }, examples: [{ $ref: "nowhere" }] }, []],
]);

test("a file that only another version has is not suggested", async () => {
  const registry = registryWith({ "v2/a.json": { $ref: "b.json" }, "v1/b.json": {} });
  expect(await findingsIn(registry, "v2/a", "broken-reference")).toMatchObject([{ suggestion: undefined }]);
});
