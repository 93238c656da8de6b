import { testRule } from "@/testing/health";

testRule("missing-examples", [
  ["absent", { type: "string" }, [" no `examples`"]],
  ["present", { examples: ["a"] }, []],
  ["a file of only definitions", { $defs: { A: {} } }, []],
]);
