import { testRule } from "@/testing/health";

testRule("unreadable-file", [
  ["a missing comma", '{"type": "string" "title": "A"}', [" A comma is missing"]],
  ["an empty file", "", [" empty"]],
  ["comments and a trailing comma", '{"type": "string", /* fine */}', []],
]);
