import { testRule } from "@/testing/health";

testRule("unknown-format", [
  ["nearly a standard one", { format: "datetime" }, ["/format Did you mean `date-time`?"]],
  [
    "once for each name",
    { properties: { a: { format: "semver" }, b: { format: "semver" } } },
    ["/properties/a/format uses it 2 times"],
  ],
  [
    "formats that only describe",
    { properties: { a: { type: "integer", format: "uint16" }, b: { format: "password" }, c: { format: "uuid" } } },
    [],
  ],
]);
