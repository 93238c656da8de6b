import { testRule } from "@/testing/health";

testRule("unused-definition", [
  ["one of two", { $ref: "#/$defs/A", $defs: { A: {}, B: {} } }, ["/$defs/B Nothing in the registry refers to `B`"]],
  ["used only by itself", { type: "string", $defs: { A: { items: { $ref: "#/$defs/A" } } } }, ["/$defs/A Nothing"]],
  [
    "used only by an unused one",
    { type: "string", $defs: { A: { $ref: "#/$defs/B" }, B: {} } },
    ["/$defs/A Nothing", "/$defs/B Only unused"],
  ],
  ["only the outermost", { type: "string", $defs: { A: { $defs: { B: {} } } } }, ["/$defs/A Nothing"]],
  ["a part of it is used", { $ref: "#/$defs/A/$defs/B/items", $defs: { A: { $defs: { B: { items: {} } } } } }, []],
  ["used by another file", { type: "string", $defs: { A: {} } }, [], { "b.json": { $ref: "a.json#/$defs/A" } }],
  ["a dynamic anchor", { type: "string", $defs: { A: { $dynamicAnchor: "a" } } }, []],
  ["a file of only definitions", { $defs: { A: {} } }, []],
]);
