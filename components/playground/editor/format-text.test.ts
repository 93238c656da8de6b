import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { formatText } from "./format-text";

test.each([
  [
    "digits and duplicate keys",
    '{"a":1.0,"a":12345678901234567890}',
    '{\n  "a": 1.0,\n  "a": 12345678901234567890\n}\n',
  ],
  ["a comment", '{// why\n"a":[]}', '{ // why\n  "a": []\n}\n'],
  ["nothing of a broken text", '{"a":', undefined],
])("formatting JSON keeps %s", (_, text, expected) => {
  expect(formatText(text, "json", [])).toBe(expected);
});

test("a log is formatted message by message, and the rest stays", () => {
  const values = [
    { start: 0, end: 3 },
    { start: 10, end: 13 },
  ];
  expect(formatText("[1]\nnoise\n[2]\n", "json", values)).toBe("[\n  1\n]\nnoise\n[\n  2\n]\n");
});

test.each([
  [
    "a:    12345678901234567890 # why\nb:\n      - 1\n---\nc:   1",
    "a: 12345678901234567890 # why\nb:\n  - 1\n---\nc: 1\n",
  ],
  ["a: [", undefined],
])("formatting the YAML %j", (text, expected) => {
  expect(formatText(text, "yaml", [])).toBe(expected);
});

test.each([
  ["numbers", "a:   [012345678, 0755, +31612345678, 0.12345678901234567890, 1E3, 0xFF, ~, Null]\n"],
  ["escapes and quotes", `a:   ["\\u00e9\\/", 'it''s', "x  y", x  y]\n`],
  ["anchors, tags and merges", "a:   &x !Ref {k: !!str 1}\nb: {<<: *x}\n"],
  ["folded lines", "a:   >-\n  one\n  two\n\n   three\nb: one\n  two\n"],
  ["the end of a block scalar", "a:   |+\n  kept\n\n"],
  ["directives and markers", "%YAML 1.1\n---\na:   yes\n...\n---\n# last\nb: 1\n"],
])("formatting YAML keeps %s", (_, text) => {
  expect(formatText(text, "yaml", [])).toBe(text.replace("a:   ", "a: "));
});

test("YAML is indented by two, and what spans lines moves along", () => {
  const text =
    "a:\n-    b:   |\n          x\n           y\n     # why\n     c:  [1,\n       2]\n     d: |2\n         z\n";
  expect(formatText(text, "yaml", [])).toBe(
    "a:\n  - b: |\n      x\n       y\n    # why\n    c: [1,\n      2]\n    d: |2\n        z\n",
  );
});

test("a text is left alone where other messages would be read from the result", () => {
  // Spread over lines, the array is no longer told apart from the stray bracket.
  expect(formatText("noise\n[1]\n]", "json", [{ start: 6, end: 9 }])).toBeUndefined();
});

const NUMBERS = ["0.12345678901234567890", "12345678901234567890", "1.50", "1E3", "-0"];
const SCALARS = [...NUMBERS, "012345678", "0755", "+316", "0o17", "no", "~", '"\\u00e9  x"', "'it''s'", "a  b"];
const withoutSpace = (text: string | undefined) => text?.replace(/\s/g, "");

/** What follows a `key:` or a `-` that stands at `indent`. */
function yamlValue(indent: number, depth: number): fc.Arbitrary<string> {
  const gap = fc.constantFrom(" ", "   ");
  const props = fc.constantFrom("", "&x ", "!own ");
  const end = fc.constantFrom("\n", "  \n", "   # why  so\n", "\n\n", "\n# alone\n");
  return fc.integer({ min: 1, max: 5 }).chain((step) => {
    const margin = " ".repeat(indent + step);
    const inline = fc.constantFrom(
      ...SCALARS,
      `one\n${margin}two`,
      `"one\n\n${margin} two"`,
      `[0755,\n${margin}{k:  1.0}]`,
    );
    const block = fc
      .constantFrom("|", ">-", "|+", `|${step}`)
      .map((header) => `${header}\n${margin}007\n\n${margin}  # x\n`);
    const leaves = [fc.tuple(gap, props, inline, end), fc.tuple(gap, props, block)];
    if (depth === 0) return fc.oneof(...leaves).map((parts) => parts.join(""));
    const items = fc.array(yamlValue(indent + step, depth - 1), { minLength: 1, maxLength: 3 });
    const nested = (lead: (index: number) => string) =>
      fc.tuple(
        gap,
        props,
        end,
        items.map((all) => all.map((item, index) => margin + lead(index) + item).join("")),
      );
    return fc
      .oneof(
        ...leaves,
        nested(() => "-"),
        nested((index) => `0${index}:`),
      )
      .map((parts) => parts.join(""));
  });
}

test("law: formatted YAML differs only in white space, has the same values, and is final", () => {
  const documents = fc.array(yamlValue(0, 3), { minLength: 1, maxLength: 3 });
  const values = (text = "") => parseAllDocuments(text, { schema: "failsafe" }).map((it) => it.toJS());
  const law = fc.property(documents, (all) => {
    const text = all.map((value) => `root:${value}`).join("---\n");
    const formatted = formatText(text, "yaml", []);
    expect(withoutSpace(formatted)).toBe(withoutSpace(text));
    expect(values(formatted)).toEqual(values(text));
    expect(formatText(formatted ?? "", "yaml", [])).toBe(formatted);
  });
  fc.assert(law, { seed: 1, numRuns: 150 });
});

test("law: formatted JSON and JSON Lines differ only in white space, outside their strings", () => {
  const line = fc.tuple(fc.json({ maxDepth: 2 }), fc.constantFrom(...NUMBERS)).map(([a, b]) => `{"a":${a},"a": ${b}}`);
  const tokens = (text = "") => text.match(/"(?:[^"\\]|\\.)*"|[^\s"]/g);
  const law = fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), (lines) => {
    const text = lines.join("\n");
    const spans = [...text.matchAll(/.+/g)].map(({ index, 0: it }) => ({ start: index, end: index + it.length }));
    expect(tokens(formatText(text, "json", spans))).toEqual(tokens(text));
  });
  fc.assert(law, { seed: 1, numRuns: 200 });
});
