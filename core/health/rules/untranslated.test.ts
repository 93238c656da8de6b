import { testRule } from "@/testing/health";

testRule("untranslated", [
  [
    "one finding for each locale",
    { title: "A", description: "B", items: { title: "C" } },
    ["/description 2 titles or descriptions have no `nl` translation"],
    { "a.i18n.yaml": "nl: {/: {title: A}}" },
  ],
  ["complete", { title: "A" }, [], { "a.i18n.yaml": "nl: {/: {title: A}}" }],
  ["no translation file", { title: "A" }, []],
]);
