import { describe, expect, test } from "vitest";
import { nodeOf, registryWith } from "@/testing/registries";
import { bundleText } from "../bundle/bundle";
import { validateValue } from "../explain/validation";
import { parseText } from "../json/parse";
import { writeJson } from "../json/write";
import { findInstance } from "../solver/witness";

function subject(keywords: string) {
  const registry = registryWith({ "s.json": `{"$schema": "http://json-schema.org/draft-07/schema#", ${keywords}}` });
  return { registry, node: nodeOf(registry, "s") };
}

function validation(keywords: string, message: string) {
  const { registry, node } = subject(keywords);
  return validateValue(registry, node, parseText(message, "json").value ?? null);
}

describe("numbers that JavaScript would round", () => {
  test.each([
    ["json", '{"a": [9223372036854775807, -0.10000000000000000001, 1e400, 1E-400], "b": "1234567890123456789"}'],
    ["json", '{"__proto__": 100000000000000000000000, "a": 9007199254740993}'],
    [
      "yaml",
      "[+09223372036854775807, 0xFFFFFFFFFFFFFFFF, .12345678901234567890123]",
      "[9223372036854775807,18446744073709551615,0.12345678901234567890123]",
    ],
    [
      "yaml",
      "9223372036854775807: &a [9007199254740993]\nb: *a",
      '{"9223372036854775807":[9007199254740993],"b":[9007199254740993]}',
    ],
    ["json", '{"a": 9007199254740993, "a": 1.50, /* 9007199254740993 */}', '{"a":1.5}'],
  ] as const)(
    "keep their digits from %s %s, also through a worker",
    (syntax, text, written = text.replaceAll(" ", "")) => {
      expect(writeJson(structuredClone(parseText(text, syntax).value))).toBe(written);
    },
  );

  test.each([
    ['"maximum": 9223372036854775807', "9223372036854775807", "9223372036854775808"],
    ['"maximum": 9223372036854775807', "9223372036854775000", "9223372036854776000"],
    ['"exclusiveMinimum": 0', "1e-400", "-1e-400"],
    ['"maximum": 0.1', "0.1000000000000000000", "0.1000000000000000001"],
    ['"enum": [1234567890123456781, 1e23]', "100000000000000000000000", "1234567890123456782"],
    ['"const": {"id": [1234567890123456781]}', '{"id": [1234567890123456781.0]}', '{"id": [1234567890123456780]}'],
    ['"type": "integer"', "1e999999999", "9007199254740993.5"],
    ['"type": "object"', "{}", "9007199254740993"],
    ['"multipleOf": 2', "1e999999999", "9007199254740993"],
    ['"multipleOf": 0.01', "99999999999999999.99", "99999999999999999.999"],
    ['"uniqueItems": true', "[1234567890123456781, 1234567890123456782]", "[1234567890123456781, 1234567890123456781]"],
    [
      '"items": {"type": "integer", "minimum": -9223372036854775808}',
      "[1, -9223372036854775808]",
      "[-9223372036854775809]",
    ],
  ])("{%s} accepts %s and rejects %s", (keywords, valid, invalid) => {
    expect([validation(keywords, valid).valid, validation(keywords, invalid).valid]).toEqual([true, false]);
  });

  test("show with every digit in an error and in a bundle", () => {
    const [error] = validation('"maximum": 9223372036854775807', "9223372036854775808").errors;
    expect(writeJson(error)).toContain('"limit":9223372036854775807,"actual":9223372036854775808');
    const { registry, node } = subject('"default": 0.30000000000000000001');
    expect(bundleText(registry, node.document)).toContain('"default": 0.30000000000000000001');
  });

  test.each([
    ['"enum": [1234567890123456781, 1234567890123456782]', '"enum": [1234567890123456781]', "1234567890123456782"],
    ['"type": "integer", "maximum": 9223372036854775807', '"maximum": 9223372036854775806', "9223372036854775807"],
    ['"type": "number", "maximum": 9999999999999999.99', '"maximum": 9999999999999999.98', "9999999999999999.99"],
    ['"type": "integer", "maximum": 9223372036854775806', '"exclusiveMaximum": 9223372036854775807', undefined],
  ])("{%s} and not {%s} is %s", (accept, reject, example) => {
    const witness = findInstance({ accept: [subject(accept)], reject: [subject(reject)] });
    expect(witness.status === "found" ? writeJson(witness.value) : witness.status).toBe(example ?? "none");
  });
});

describe("a text of megabytes", () => {
  const base64 = "QUJD+/8x".repeat(1_250_000);
  const usual = '"pattern": "^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$"';

  test.each([
    [usual, "", "QQ==", true],
    [usual, "", "Q", false],
    ['"pattern": "^(?:\\\\p{L}|[0-9+/])*$"', "", "é", true],
    ['"format": "uri"', "data:image/png;base64,", "==", true],
    ['"format": "uri"', "data:image/png;base64,", " ", false],
  ])("gets its verdict from {%s}, between %j and %j", (keywords, start, end, valid) => {
    expect(validation(keywords, `"${start}${base64}${end}"`).valid).toBe(valid);
  });

  test("gets no verdict from a pattern that can't take it, and the pattern is named", () => {
    expect(validation('"pattern": "^(?:(?!x{9})(.)|-)*$"', `"${base64}"`)).toMatchObject({
      valid: null,
      errors: [{ code: "too-long", rule: "^(?:(?!x{9})(.)|-)*$" }],
    });
  });
});
