import { describe, expect, test } from "vitest";
import { LIMITS } from "../limits";
import { positionsIn } from "./lines";
import { parseText } from "./parse";
import type { Syntax } from "./read-problem";
import { findSourceNode, sourceTree } from "./source-tree";

function outcome(text: string, syntax: Syntax) {
  const { value, problem } = parseText(text, syntax);
  if (!problem) return JSON.stringify(value);
  const { line, column } = positionsIn(text)(problem.offset);
  return `${problem.cause} at ${line}:${column}`;
}

describe("JSON", () => {
  test.each([
    ['{"a": 1, // note\r\n "b": [2,], /* x */ }', '{"a":1,"b":[2]}'],
    ['{"url": "https://a.example/*x*/",}', '{"url":"https://a.example/*x*/"}'],
    ['{"__proto__": 1,}', '{"__proto__":1}'],
    ["null", "null"],
    [" \n", "empty at 1:1"],
    ['{\r\n  "a": 1\r\n  "b": 2\r\n}', "comma-expected at 3:3"],
    ['{"a": [1, 2', "cut-off at 1:12"],
    ['{"a": "b', "cut-off at 1:9"],
    ['{"a": "b\n}', "open-string at 1:7"],
    ["{“a”: 1}", "curly-quote at 1:2"],
    ["```json\n{}\n```", "code-fence at 1:1"],
    ['{"a":\u00a01}', "invisible-character at 1:6"],
    ["{'a': 1}", "single-quote at 1:2"],
    ['{"a": True}', "unexpected-text at 1:7"],
    ['{"a": "\\d"}', "bad-escape at 1:7"],
    ["[,]", "value-expected at 1:2"],
    ["{}}", "text-after-value at 1:3"],
    ["{} /* open", "cut-off at 1:4"],
    ['{\n<<<<<<< HEAD\n"a": 1\n=======\n}', "merge-conflict at 2:1"],
  ])("%j gives %s", (text, expected) => expect(outcome(text, "json")).toBe(expected));

  test("nesting is read up to the limit, and refused past it", () => {
    const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
    expect(outcome(nested(LIMITS.depth), "json")).toBe(nested(LIMITS.depth));
    expect(outcome(nested(LIMITS.depth + 1), "json")).toBe("too-deep at 1:513");
    expect(outcome("[".repeat(100_000), "json")).toBe("too-deep at 1:513");
  });

  test("size counts in bytes", () => {
    const text = (bytes: number) => `"${"é".repeat((bytes - 2) / 2)}"`;
    expect(parseText(text(LIMITS.textBytes), "json").problem).toBeUndefined();
    expect(parseText(text(LIMITS.textBytes + 2), "json").problem?.cause).toBe("too-large");
  });
});

describe("YAML", () => {
  const bomb = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`).join("\n");
  test.each([
    ["on: 2031-04-09\nno: yes", '{"on":"2031-04-09","no":"yes"}'],
    ["%YAML 1.1\n---\non: no", '{"on":"no"}'],
    ["a: &x {b: 1}\nc:\n  <<: *x\n  d: 2", '{"a":{"b":1},"c":{"b":1,"d":2}}'],
    ["__proto__: 1", '{"__proto__":1}'],
    ["# nothing", "empty at 1:1"],
    ["a:\n\tb: 1", "yaml-tab at 2:1"],
    ["a: 1\n b: 2", "yaml-indentation at 1:4"],
    ["a: [1, -.inf]", "bad-number at 1:8"],
    ["a: *.json", "yaml-alias at 1:4"],
    ["a: 1\n---\nb: 2", "yaml-documents at 2:1"],
    ["a: &a [*a]", "too-deep at 1:1"],
    [`a0: &a0 [x]\n${bomb}`, "yaml-expansion at 1:1"],
  ])("%j gives %s", (text, expected) => expect(outcome(text, "yaml")).toBe(expected));
});

test.each<[Syntax, string, string, string]>([
  ["json", '{"a/b": [1, {"c": "x"}]}', "/a~1b/1/c", '"x"'],
  ["json", '{"a": 1, "a": 2}', "/a", "2"],
  ["json", '{"a": {"b": 1}}', "/a/missing", '{"b": 1}'],
  ["yaml", "a:\n  - 1\n  - c: x\n", "/a/1/c", "x"],
  ["yaml", "a: &x {b: 1}\n200: *x\n", "/200/b", "*x"],
])("in %s %j, %s is written as %s", (syntax, text, pointer, written) => {
  const { start, end } = findSourceNode(sourceTree(text, syntax), pointer);
  expect(text.slice(start, end)).toBe(written);
});
