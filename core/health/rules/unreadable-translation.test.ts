import { testRule } from "@/testing/health";

testRule("unreadable-translation", [
  ["broken YAML", {}, [" tabs"], { "a.i18n.yaml": "nl:\n\t/: {}" }],
  ["a readable one", {}, [], { "a.i18n.yaml": "nl: {}" }],
]);
