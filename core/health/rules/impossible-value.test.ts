import { testRule } from "@/testing/health";

testRule("impossible-value", [
  ["null among strings", { type: "string", enum: ["a", null] }, ["/enum lists `null`"]],
  ["with its type allowed", { type: ["string", "null"], enum: ["a", null] }, []],
  ["no value left, which is graver", { type: "string", enum: [1] }, []],
  [
    "OpenAPI's nullable",
    '{"openapi": "3.0.3", "components": {"schemas": {"A": {"type": "string", "nullable": true, "enum": ["a", null]}}}}',
    [],
  ],
]);
