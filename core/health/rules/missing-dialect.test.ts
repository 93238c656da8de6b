import { testRule } from "@/testing/health";

testRule("missing-dialect", [
  ["absent", '{"type": "string"}', [" read as 2020-12"]],
  ["present", {}, []],
]);
