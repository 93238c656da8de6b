import { expect, test } from "vitest";
import { readSourceFile } from "../registry/source-file";
import { excerptOf } from "./highlight";

function shown(name: string, text: string, first = 1, last = 99): string[] {
  const { lines } = excerptOf(readSourceFile(name, text), first, last);
  return lines.map((line) => line.map(([part, kind]) => (kind ? `<${kind} ${part}>` : part)).join(""));
}

test("marks names, strings and other values, and keeps all text between them", () => {
  expect(shown("a.json", '{\r\n  "a": ["x", 1], // note\r\n  "b": null\r\n}', 2, 3)).toEqual([
    '  <name "a">: [<string "x">, <value 1>], // note',
    '  <name "b">: <value null>',
  ]);
});

test("marks each line of a YAML block", () => {
  expect(shown("a.yaml", "a: |\n  x\n  y\nb: 2\n", 3)).toEqual(["<string   y>", "<name b>: <value 2>"]);
});

test("shows a broken file as it is", () => {
  expect(shown("a.json", '{"a"\n1}')).toEqual(['{"a"', "1}"]);
});

test("indents a file that is one long line", () => {
  expect(shown("a.json", JSON.stringify({ a: "x".repeat(200), b: 1 }))[2]).toBe('  <name "b">: <value 1>');
});

test("and keeps its digits and its duplicate keys", () => {
  const lines = shown("a.json", `{"a":"${"x".repeat(200)}","a":9223372036854775807}`);
  expect(lines[2]).toBe('  <name "a">: <value 9223372036854775807>');
});
