import { describe, expect, it } from "vitest";
import { checkPaste, loaderOf } from "@/testing/pastes";
import { registryWith, sharedRegistry } from "@/testing/registries";
import { edited, mcpSamples, mutationsOf, schemaStoreSamples } from "@/testing/sample-documents";
import { sharedIsAbsent } from "@/testing/shared-material";
import { readDataFile } from "../../jobs/data-files";
import { valueAt } from "../../json/pointer";
import { isObject, type Json, member } from "../../json/value";
import { createLoader, type RegistryLoader } from "../../loader/loader";
import { targetOf } from "../../registry/target";
import { createValidator } from "../check/validator";
import { identifyData } from "../data";
import { validateJob } from "../job";
import { identify } from "./identify";
import { openIndex } from "./look-up";

const having = (...names: string[]) => Object.fromEntries(names.map((name) => [name, { type: "string" }]));
const pet = (kind: string) => ({ properties: { kind: { const: kind }, ...having("name") }, required: ["name"] });
const registry = registryWith({
  "anything.json": { $schema: "https://json-schema.org/draft/2020-12/schema", title: "Anything" },
  "pets.json": {
    $defs: { Pet: { anyOf: [{ $ref: "#/$defs/Cat" }, { $ref: "#/$defs/Dog" }] }, Cat: pet("cat"), Dog: pet("dog") },
  },
  "v1/address.json": { $id: "https://example.org/address.json", properties: having("street", "city", "zip") },
  "v2/address.json": { properties: having("street", "city", "zip", "country"), required: ["country"] },
  "scores.json": { type: "array", items: { properties: having("player", "points") } },
  "hosts.json": { additionalProperties: { properties: having("ip", "port") } },
  "odd.json": '{"properties": {"__proto__": {"type": "string"}, "a=b": {}}}',
  "loop.json": { allOf: [{ $ref: "#" }], properties: having("round") },
});
const first = async (text: string) => (await checkPaste(registry, text)).messages[0];

describe("identifying", () => {
  it.each([
    ['{"kind": "dog", "name": "Rex"}', "pets#/$defs/Dog", "constant", "valid"],
    ['{"kind": "cat", "name": 1}', "pets#/$defs/Cat", "constant", "invalid"],
    ['{"street": "a", "city": "b"}', "v1/address", "names", "valid"],
    ['{"street": 1, "city": "b", "country": "c"}', "v2/address", "names", "invalid"],
    ['{"$schema": "http://example.org/address", "country": "c"}', "v1/address", "declared", "valid"],
    ['{"$schema": "../schemas/v2/address.json"}', "v2/address", "declared", "invalid"],
    ['{"$schema": "pets.json#/$defs/Cat"}', "pets#/$defs/Cat", "declared", "invalid"],
    ['{"$schema": "pets.json", "kind": "cat", "name": "a"}', "pets#/$defs/Cat", "constant", "valid"],
    ["# yaml-language-server: $schema=v2/address.json\ncity: a", "v2/address", "declared", "invalid"],
    ['[{"player": "a", "points": 1}]', "scores", "names", "invalid"],
    ['{"web": {"ip": "a", "port": "b"}}', "hosts", "names", "valid"],
    ['{"__proto__": 1, "a=b": 1}', "odd", "names", "invalid"],
    ['{"name": "a", "weight": 1, "colour": "red"}', null, undefined, "unknown"],
    ["{}", null, undefined, "unknown"],
    ["42", null, undefined, "unknown"],
  ])("takes %s for %s", async (text, target, by, verdict) => {
    const message = await first(text);
    expect([message?.target, message?.reason?.by, message?.verdict]).toEqual([target, by, verdict]);
  });

  it("gives the runners-up, and the versions that accept the message", async () => {
    expect(await first('{"street": "a", "city": "b"}')).toMatchObject({
      runnersUp: ["v2/address"],
      versions: [
        { label: "v1", valid: true },
        { label: "v2", valid: false },
      ],
    });
  });

  it("reads only files that a static site has, and few of a large registry's", async () => {
    const schemas = Array.from({ length: 2000 }, (_, i) => [
      `s${i}.json`,
      { properties: having("id", `a${i}`, `b${i}`) },
    ]);
    const large = registryWith(Object.fromEntries(schemas));
    const read: string[] = [];
    const loader = createLoader((name) => {
      read.push(name);
      return readDataFile(large, name);
    });
    const { messages } = await validateJob({ text: '{"id": "x", "a1234": "y"}' }, { loader, progress() {} });
    expect(messages[0]?.target).toBe("s1234");
    expect(read.length).toBeLessThan(15);
    const names = [...(await identifyData.names(large))].map((name) => `identify/${name}`);
    expect(read.filter((name) => !name.startsWith("extract/") && !names.includes(name))).toEqual([]);
  });
});

describe.skipIf(sharedIsAbsent)("identifying in the corpus", () => {
  it("finds the type of every MCP example with a method, and of 98% after a fault", async () => {
    const typeOf = (target: string | null | undefined) => target?.split("/").at(-1);
    const loader = loaderOf(sharedRegistry("corpus/mcp/schemas"));
    const found = async (value: Json) =>
      (await validateJob({ text: JSON.stringify(value) }, { loader, progress() {} })).messages[0];
    const hits: boolean[] = [];
    for (const { name, node, value } of mcpSamples().filter(({ value }) => member(value, "method"))) {
      const message = await found(value);
      expect([typeOf(message?.target), message?.verdict], name).toEqual([typeOf(targetOf(node)), "valid"]);
      for (const { kind, pointer, value: wrong } of mutationsOf(value).filter(({ pointer }) => pointer !== "/method")) {
        const faulty = edited(value, pointer, wrong);
        // A property that is gone may also have been misspelt.
        const misspelt = kind === "delete" ? [edited(faulty, `${pointer}q`, valueAt(value, pointer))] : [];
        for (const each of [faulty, ...misspelt])
          hits.push(typeOf((await found(each))?.target) === typeOf(targetOf(node)));
      }
    }
    console.info(`MCP: ${hits.filter(Boolean).length} of ${hits.length} faulty messages keep their type`);
    expect(hits.length).toBeGreaterThan(500);
    expect(hits.filter(Boolean).length / hits.length).toBeGreaterThanOrEqual(0.98);
  });

  it("puts a SchemaStore document's schema first for 90%, and among three for 97%", async () => {
    const store = sharedRegistry("corpus/schemastore/schemas");
    const loader: RegistryLoader = { read: (name) => readDataFile(store, name), registryFor: async () => store };
    const [validator, index] = [createValidator(loader, {}), openIndex(loader)];
    const ranks: number[] = [];
    for (const { node, value } of schemaStoreSamples("valid")) {
      const message = isObject(value) ? edited(value, "/$schema", undefined) : {};
      if (Object.keys(message ?? {}).length < 3) continue;
      const { target, runnersUp = [] } = await identify(validator, index, message);
      ranks.push([target, ...runnersUp].indexOf(targetOf(node)));
    }
    const within = (places: number) => ranks.filter((rank) => rank >= 0 && rank < places).length / ranks.length;
    console.info(`SchemaStore: of ${ranks.length}, ${within(1)} first and ${within(3)} among three`);
    expect(ranks.length).toBeGreaterThan(500);
    expect(within(1)).toBeGreaterThanOrEqual(0.9);
    expect(within(3)).toBeGreaterThanOrEqual(0.97);
  });
});
