import { describe, expect, it } from "vitest";
import { wordsFor } from "@/i18n/locales";
import { toResults } from "@/i18n/messages";
import { applyEdit, checkPaste, loaderOf, problemLines } from "@/testing/pastes";
import { registryWith } from "@/testing/registries";
import { type JobInput, validateJob } from "./job";
import { validateText } from "./validate-text";

const person = {
  type: "object",
  required: ["name"],
  additionalProperties: false,
  properties: {
    name: { type: "string" },
    age: { type: "integer" },
    role: { enum: ["admin", "member"] },
    address: { $ref: "address.json" },
  },
};
const address = { type: "object", required: ["city"], properties: { city: { type: "string" } } };
const registry = registryWith({
  "person.json": person,
  "address.json": address,
  "code.json": { properties: { a: { pattern: "^[a-z]+$" }, b: { pattern: "^(a+)+$" } } },
  "broken.json": '{"type": ',
});
const asPerson = (text: string) => checkPaste(registry, text, { target: "person" });

describe("places", () => {
  it.each([
    ['{\n  "name": 7\n}', "7", 2, 11],
    ['{"name": "a", "nmae": 1}', '"nmae"', 1, 15],
    ['\n {"age": 1}', "{", 2, 2],
    ['{"name": "a", "address": {}}', '"address"', 1, 15],
    ["# a person\nage: 1\n", "age", 2, 1],
    ["name:\n  - a\n\nage: 1\n", "- a", 2, 3],
    ["name:\nage: 1\n", "name", 1, 1],
    ['data: {"age": 1,\r\ndata: "name": true}\r\n\r\n', "true", 2, 15],
    ['curl -d "{\\"name\\": [\\"a\\"]}"', '[\\"a\\"]', 1, 21],
    ['\x1b[1mgot\x1b[0m {"name": \x1b[33m7\x1b[0m}', "7", 1, 27],
  ])("marks the fault in %j", async (text, marked, line, column) => {
    const [error] = (await asPerson(text)).messages[0]?.errors ?? [];
    expect([text.slice(error?.start, error?.end), error?.line, error?.column]).toEqual([marked, line, column]);
  });

  it("reports the lines that hold no message", async () => {
    const { skipped } = await asPerson('up\nready\n{"name": "a"}\ndown');
    expect(skipped.map(({ line, lastLine }) => [line, lastLine])).toEqual([
      [1, 2],
      [4, 4],
    ]);
  });

  it.each([
    ['{"name": "a",\n "name": "b"}', ["2 warning duplicate-key /name"]],
    ["name: a\nname: b", ["2 warning duplicate-key /name"]],
    ['{"name":"a","age":9007199254740993}', ["1 warning rounded-number /age"]],
    ['{"name":"a","age":1234567890123456800}', ["1 warning rounded-number /age"]],
    ['{"name":"a","age":9007199254740992}', []],
    ['{"name": "9007199254740993"}', []],
    ['{"name": "Zo\uFFFD"}', ["1 warning lost-character"]],
    ['{"name": "a",\n}', ["1 warning not-strict-json"]],
  ])("warns of what parsing loses in %j", async (text, expected) => {
    expect(problemLines(await asPerson(text))).toEqual(expected);
  });
});

describe("fixes", () => {
  it.each([
    ['{ "name" : "a",  "age": "3" } // note', '{ "name" : "a",  "age": 3 } // note'],
    ["name: a # note\nrole: admn\n", "name: a # note\nrole: admin\n"],
    ["name: 3.10\n", 'name: "3.10"\n'],
    ["name: 012\n", 'name: "012"\n'],
    ['{"name": 12345678901234567890}', '{"name": "12345678901234567890"}'],
    ['curl -d "{\\"nmae\\": \\"a\\"}"', 'curl -d "{\\"name\\": \\"a\\"}"'],
    ['09:00,"{""nmae"": ""a""}"', '09:00,"{""name"": ""a""}"'],
    ['> {\n>   "nmae": "a"\n> }', '> {\n>   "name": "a"\n> }'],
  ])("mends %j where it was pasted", async (text, mended) => {
    expect(applyEdit(text, (await asPerson(text)).messages[0]?.errors[0]?.edit)).toBe(mended);
  });
});

it("tells a value from a listed one that only looks the same", async () => {
  const text = '"Zoe\u0308"';
  const report = await checkPaste(registry, text, { schemaText: 'enum: ["Zo\u00eb", Ada]' });
  expect(toResults(report, wordsFor("en"))[0]?.errors[0]?.message).toContain("They look the same");
  expect(applyEdit(text, report.messages[0]?.errors[0]?.edit)).toBe('"Zo\u00eb"');
});

describe("the chosen schema", () => {
  it.each<[string, Partial<JobInput>, string[]]>([
    ["an own one in YAML", { schemaText: "required: [id]" }, ["1 error required"]],
    [
      "an own one that refers to the registry",
      { schemaText: '{"$ref": "person.json"}' },
      ["1 error required /address"],
    ],
    [
      "an edited one, whose references still resolve",
      { target: "person", schemaText: "properties:\n  address: {$ref: address.json}" },
      ["1 error required /address"],
    ],
    ["a subschema", { target: "person#/properties/age" }, ["1 error type"]],
    ["an unreadable edit", { target: "person", schemaText: "{" }, ["1 error unreadable-schema"]],
    ["an unreadable file", { target: "broken" }, ["1 error unreadable-schema"]],
    ["one that isn't there", { target: "persons" }, ["1 error unknown-target"]],
  ])("may be %s", async (_, input, expected) => {
    expect(problemLines(await checkPaste(registry, '{"name": "a", "address": {}}', input))).toEqual(expected);
  });

  it("gives an empty text no verdict", async () => {
    const [result] = toResults(await asPerson(""), wordsFor("nl"));
    expect(result).toMatchObject({
      line: 1,
      valid: null,
      errors: [{ code: "empty", message: expect.stringContaining("leeg") }],
    });
  });
});

describe("the limit on errors", () => {
  it.each([
    [99, 99, []],
    [250, 100, ["too-many-errors"]],
  ])("lists, of %i faults, %i, and says so where it stopped", async (faults, listed, codes) => {
    const { messages } = await checkPaste(registry, [Array(faults).fill(1)], { schemaText: "items: {type: string}" });
    expect([messages[0]?.errors.length, messages[0]?.warnings.map(({ code }) => code)]).toEqual([listed, codes]);
  });
});

describe("the time limit", () => {
  /** Stands in for a worker that is ended whenever it starts on one of the slow messages. */
  const validateWithSlow = (slow: number[], count: number) =>
    validateText(
      async (input) => {
        const note = slow.find((index) => !input.timedOut?.includes(index) && index < (input.stopAt ?? count));
        if (note !== undefined) return { status: "timed-out", note };
        return { status: "done", output: await validateJob(input, { loader: loaderOf(registry), progress() {} }) };
      },
      { text: '{"b":"a"}\n'.repeat(count), target: "code" },
    );

  it("names the likely pattern, and checks the other messages", async () => {
    const { messages = [] } = (await validateWithSlow([1], 3)) ?? {};
    expect(messages.map(({ verdict }) => verdict)).toEqual(["valid", "unknown", "valid"]);
    expect(messages[1]?.errors[0]).toMatchObject({ code: "timed-out", patterns: ["^(a+)+$"] });
  });

  it("sits through three time-outs at most", async () => {
    const { messages = [] } = (await validateWithSlow([0, 2, 3, 4], 6)) ?? {};
    const codes = messages.map(({ errors }) => errors[0]?.code);
    expect(codes).toEqual(["timed-out", undefined, "timed-out", "timed-out", "not-checked", "not-checked"]);
  });

  it("gives no verdict where the reading took too long, and nothing where the queue is full", async () => {
    const slow = await validateText(async () => ({ status: "timed-out", note: null }), { text: "{}" });
    expect(slow && problemLines(slow)).toEqual(["1 error timed-out", "1 error rest-not-checked"]);
    expect(await validateText(async () => ({ status: "busy" }), { text: "{}" })).toBeUndefined();
  });
});

it("`$schema` may name a definition as any other target does", async () => {
  const registry = registryWith({ "pets.json": { $defs: { Cat: { required: ["lives"] } } } });
  const { messages } = await checkPaste(registry, [{ $schema: "pets.json#Cat" }]);
  expect(messages).toMatchObject([{ target: "pets#/$defs/Cat", verdict: "invalid" }]);
});
