import { testRule } from "@/testing/health";

testRule("missing-title", [
  ["only the root counts", { properties: { a: { title: "A" } } }, [" no `title`"]],
  ["present", { title: "A", properties: { a: {} } }, []],
]);
