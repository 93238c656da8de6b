import fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { applyEdit } from "@/testing/pastes";
import { edited, mutationsOf } from "@/testing/sample-documents";
import type { Fix } from "../../explain/fault";
import { parseText } from "../../json/parse";
import type { Syntax } from "../../json/read-problem";
import { sourceTree } from "../../json/source-tree";
import type { Json } from "../../json/value";
import { editFor } from "./text-edit";

const fixed = (text: string, syntax: Syntax, fix: Fix) =>
  applyEdit(text, editFor({ text, syntax, tree: sourceTree(text, syntax) }, fix));
const set = (pointer: string, value: Json): Fix => ({ action: "set", pointer, value });
const remove = (pointer: string): Fix => ({ action: "remove", pointer });

it.each<[string, Syntax, Fix, string | undefined]>([
  ['{\n\t"a": 1\n}', "json", set("/b", "x"), '{\n\t"a": 1,\n\t"b": "x"\n}'],
  ['{"a":1}', "json", set("/b", 2), '{"a":1,"b":2}'],
  ['{\n  "a": 1, // one\n  "b": null\n}', "json", remove("/b"), '{\n  "a": 1 // one\n  \n}'],
  ['{\n  "a": null,\n  // two\n  "b": 2\n}', "json", remove("/a"), '{\n  // two\n  "b": 2\n}'],
  ["- a: 1 # one\r\n- 2\r\n", "yaml", set("/0/b", "no"), '- a: 1 # one\r\n  b: "no"\r\n- 2\r\n'],
  ["a: 'x' # one\n", "yaml", set("/a", "y"), "a: 'y' # one\n"],
  ["a:\n- 1\nb: 2\n", "yaml", set("/a", 1), "a: 1\nb: 2\n"],
  ["a:\nb: 2\n", "yaml", set("/a", []), "a: []\nb: 2\n"],
  ["a:\n  b:\nc: 1\n", "yaml", remove("/a/b"), "a: {}\nc: 1\n"],
  ["a:\n# two\nb: 2\n", "yaml", remove("/a"), "# two\nb: 2\n"],
  ["a_b: 1\n", "yaml", { action: "rename", pointer: "/a_b", name: "aB" }, "aB: 1\n"],
  ["a: &x {b: 1}\nc: *x\n", "yaml", set("/c/b", 2), undefined],
])("edits %j", (text, syntax, fix, expected) => expect(fixed(text, syntax, fix)).toBe(expected));

it("changes the text's value as the fix says, and nothing else", () => {
  const { value } = fc.letrec<{ value: Json }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom<Json>(1, null, "x", "true", "two\nlines", "a: b"),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", "b", "c d"), tie("value"), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(value, value, (root, other) => {
    const texts: [string, Syntax][] = [
      [JSON.stringify(root), "json"],
      [JSON.stringify(root, null, 2), "json"],
      [stringify(root, { aliasDuplicateObjects: false }), "yaml"],
      [stringify(root, { aliasDuplicateObjects: false, indentSeq: false, nullStr: "" }), "yaml"],
    ];
    const pointers = new Set(mutationsOf(root).map(({ pointer }) => pointer));
    const absent = typeof root === "object" && root && !Array.isArray(root) ? [set("/new", other)] : [];
    for (const fix of [...absent, ...[...pointers].filter(Boolean).flatMap((at) => [set(at, other), remove(at)])]) {
      const expected = edited(root, fix.pointer, fix.action === "set" ? fix.value : undefined);
      for (const [text, syntax] of texts) {
        expect(parseText(fixed(text, syntax, fix) ?? "", syntax).value, text + JSON.stringify(fix)).toEqual(expected);
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});
