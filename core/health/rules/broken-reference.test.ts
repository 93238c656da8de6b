import { DRAFT_7, testRule } from "@/testing/health";

testRule("broken-reference", [
  [
    "a misspelt definition",
    { $ref: "#/$defs/Adress", $defs: { Address: {} } },
    ["/$ref Did you mean `#/$defs/Address`?"],
  ],
  ["the other draft's container", { $ref: "#/definitions/A", $defs: { A: {} } }, ["/$ref Did you mean `#/$defs/A`?"]],
  ["no such place", { $ref: "#/$defs/A" }, ["/$ref points to a place that doesn't exist."]],
  ["a missing slash", { $ref: "#$defs/A", $defs: { A: {} } }, ["/$ref Did you mean `#/$defs/A`?"]],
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
