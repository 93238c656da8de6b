import { testRule } from "@/testing/health";

testRule("invalid-default", [
  ["a quoted boolean", { type: "boolean", default: "false" }, ["/default must be a boolean"]],
  ["null for a string", { type: "string", default: null }, ["/default `null`"]],
  [
    "falsy defaults that fit",
    { properties: { a: { type: "integer", default: 0 }, b: { type: "boolean", default: false } } },
    [],
  ],
  ["a property called default", { type: "object", properties: { default: { type: "string" } } }, []],
]);
