import { DRAFT_7, testRule } from "@/testing/health";

testRule("duplicate-anchor", [
  [
    "$anchor",
    { $defs: { A: { $anchor: "x" }, B: { $anchor: "x" } } },
    ["/$defs/B/$anchor already that of `#/$defs/A`"],
  ],
  [
    "draft 7's form",
    { $schema: DRAFT_7, definitions: { A: { $id: "#x" }, B: { $id: "#x" } } },
    ["/definitions/B/$id `x`"],
  ],
  ["in two resources", { $anchor: "x", $defs: { B: { $id: "urn:b", $anchor: "x" } } }, []],
  ["generated pointers", { $schema: DRAFT_7, definitions: { A: { $id: "#/items" }, B: { $id: "#/items" } } }, []],
]);
