import { testRule } from "@/testing/health";

testRule("reference-loop", [
  ["the root to itself", { $ref: "#" }, ["/$ref `#` refers to itself"]],
  [
    "two definitions",
    { $defs: { A: { $ref: "#/$defs/B" }, B: { anyOf: [{ type: "string" }, { $ref: "#/$defs/A" }] } } },
    ["/$defs/A/$ref in a circle"],
  ],
  [
    "through another file",
    { allOf: [{ $ref: "b.json" }] },
    ["/allOf/0/$ref `b` and `#`"],
    { "b.json": { $ref: "a.json" } },
  ],
  ["a loop that is another file's", { $ref: "b.json" }, [], { "b.json": { $ref: "#" } }],
  ["recursion that descends", { properties: { next: { $ref: "#" } }, items: { $ref: "#" } }, []],
  ["one target twice", { allOf: [{ $ref: "#/$defs/A" }, { $ref: "#/$defs/A" }], $defs: { A: {} } }, []],
  ["under a keyword without effect", { then: { $ref: "#" } }, []],
]);
