import { testRule } from "@/testing/health";

testRule("deprecated-use", [
  [
    "a reference",
    { items: { $ref: "#/$defs/A" }, $defs: { A: { deprecated: true } } },
    ["/items/$ref deprecated schema"],
  ],
  [
    "a message in place of the flag",
    { items: { $ref: "#/$defs/A" }, $defs: { A: { deprecationMessage: "Use B." } } },
    ["/items/$ref deprecated schema"],
  ],
  [
    "into a deprecated file",
    { $ref: "b.json#/$defs/B" },
    ["/$ref deprecated"],
    { "b.json": { deprecated: true, $defs: { B: {} } } },
  ],
  [
    "from a deprecated place",
    { deprecated: true, items: { $ref: "b.json" } },
    [],
    { "b.json": { type: "string", deprecated: true } },
  ],
  [
    "a required property",
    { required: ["a"], properties: { a: { deprecated: true }, b: { deprecated: true } } },
    ["/required/0 yet required"],
  ],
]);
