import { DRAFT_2020, testRule } from "@/testing/health";

testRule("unknown-meta-schema", [
  [
    "a draft that doesn't exist",
    { $schema: "http://json-schema.org/draft-08/schema#" },
    ["/$schema is read as 2020-12"],
  ],
  ["another spelling of one that does", { $schema: "https://json-schema.org/draft-07/schema" }, []],
  [
    "one in the folder",
    { $schema: "urn:meta", type: "string" },
    [],
    { "meta.json": { $schema: DRAFT_2020, $id: "urn:meta" } },
  ],
]);
