import { DRAFT_2020, testRule } from "@/testing/health";

testRule("duplicate-id", [
  ["two files", { $id: "urn:x" }, ["/$id `urn:x` is also the identifier of `b.json`"], { "b.json": { $id: "urn:x" } }],
  [
    "two subschemas",
    { $defs: { A: { $id: "urn:x" }, B: { $id: "urn:x" } } },
    ["/$defs/A/$id `a.json#/$defs/B`", "/$defs/B/$id `a.json#/$defs/A`"],
  ],
  [
    "a bundle's copy",
    { $defs: { B: { $id: "urn:b", type: "string" } } },
    [],
    { "b.json": { $id: "urn:b", type: "string" } },
  ],
  [
    "a copy that differs",
    { $defs: { B: { $id: "urn:b", type: "number" } } },
    ["/$defs/B/$id `b.json`"],
    { "b.json": { $id: "urn:b", type: "string" } },
  ],
  ["a copy of a meta-schema", { $id: DRAFT_2020 }, []],
]);
