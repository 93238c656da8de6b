import { testRule } from "@/testing/health";

testRule("misspelt-keyword", [
  ["a letter short", { requird: ["a"] }, ["/requird Did you mean `required`?"]],
  ["two letters swapped", { properties: { a: { tpye: "string" } } }, ["/properties/a/tpye `type`"]],
  ["the wrong case", { maxlength: 3, readonly: true }, ["/maxlength `maxLength`", "/readonly `readOnly`"]],
  ["another word", { min: 1, ref: "#" }, ["/min `minimum`", "/ref `$ref`"]],
  [
    "a level too deep",
    { properties: { a: {}, additionalProperties: false } },
    ["/properties/additionalProperties one level up"],
  ],
  [
    "editors' keywords",
    { markdownDescription: "a", enumDescriptions: [], defaultSnippets: [], example: 1, "x-type": "string" },
    [],
  ],
  ["a value of another form", { types: { a: 1 }, titles: [1] }, []],
  ["definitions under a name of their own", { $ref: "#/defs/A", defs: { A: {} } }, []],
  ["property names", { properties: { tpye: {}, requird: {} } }, []],
]);
