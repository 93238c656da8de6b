import { testRule } from "@/testing/health";

testRule("stale-translation", [
  [
    "a renamed property",
    { properties: { address: {} } },
    [" Did you mean `/properties/address`?"],
    { "a.i18n.yaml": "nl: {/properties/adress: {title: Adres}}" },
  ],
  ["each way to name the root", {}, [], { "a.i18n.yaml": 'nl: {"": {title: A}, "/": {title: A}, "#": {title: A}}' }],
  ["a region or capitals", {}, [], { "a.i18n.yaml": "nl-NL: {/: {title: A}}\nEN: {/: {title: A}}" }],
  ["a language that the site lacks", {}, [" no pages in `qaa-DE`"], { "a.i18n.yaml": "qaa-DE: {/: {title: A}}" }],
  ["no pointer", {}, [" not a translation"], { "a.i18n.yaml": "nl: {title: A}" }],
  ["a misspelt member", {}, [" not a translation"], { "a.i18n.yaml": "nl: {/: {titel: A}}" }],
]);
