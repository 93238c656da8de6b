import { expect, test } from "vitest";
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
