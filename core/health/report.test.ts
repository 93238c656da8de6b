import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DRAFT_2020, findingsIn } from "@/testing/health";
import { filesIn, nodeOf, registryWith, sharedRegistry } from "@/testing/registries";
import { ownMaterialIsAbsent } from "@/testing/shared-material";
import { compileVerdict } from "@/testing/validation";
import { createRegistry, type Registry } from "../registry/registry";
import { RULE_NAMES, ruleFacts } from "./catalog";
import { locationOf, severitiesAt } from "./report";
import { ratingOf } from "./score";

const issuesIn = async (registry: Registry, path: string) =>
  (await findingsIn(registry, path)).filter(({ severity }) => severity !== "hint");

test("each rule has a file, a test and a section in the manual", () => {
  const manual = readFileSync("docs/health.md", "utf8");
  const sections = [...manual.matchAll(/^### ([a-z-]+)\n\n(\w+)/gm)].map(([, name, word]) => [
    name,
    word?.toLowerCase(),
  ]);
  expect(sections).toEqual(RULE_NAMES.map((rule) => [rule, ruleFacts(rule).severity]));
  const files = RULE_NAMES.flatMap((rule) => [`core/health/rules/${rule}.ts`, `core/health/rules/${rule}.test.ts`]);
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

test("the nearest collection that names a rule sets its severity", async () => {
  const schema = { type: "string", default: 1, format: "semver", $defs: { A: {} } };
  const collections = new Map([
    ["", { rules: { "invalid-default": "off", "unused-definition": "error" } } as const],
    ["v1", { rules: { "unused-definition": "off", "invalid-default": "hint", "missing-title": "error" } } as const],
  ]);
  const registry = registryWith({ "a.json": schema, "v1/a.json": schema }, { collections });
  const found = async (path: string) => (await issuesIn(registry, path)).map((each) => `${each.severity} ${each.rule}`);
  expect(await found("a")).toEqual(["error unused-definition", "warning unknown-format"]);
  expect(await found("v1/a")).toEqual(["error missing-title", "warning unknown-format"]);
});

test("a finding is located in the file that has the fault, YAML included", async () => {
  const registry = registryWith({
    "a.yaml": "type: string\ntitle: A\ntitle: B\n",
    "a.i18n.yaml": "nl:\n  /items:\n    title: C\n",
  });
  const { document } = nodeOf(registry, "a");
  expect((await issuesIn(registry, "a")).map((finding) => locationOf(finding, document))).toEqual([
    { file: "a.yaml", line: 3, column: 1 },
    { file: "a.i18n.yaml", line: 2, column: 3 },
  ]);
});

test("the example registry has no errors or warnings", async () => {
  const registry = createRegistry(filesIn("schemas").filter(({ name }) => name !== "schemadex.json"));
  expect(registry.documents.length).toBeGreaterThan(20);
  for (const { path } of registry.documents) expect(await issuesIn(registry, path), path).toEqual([]);
});

describe("awkward schemas", () => {
  const chain = (length: number, link: (next: { $ref: string }) => unknown, last: unknown) => {
    const links = Array.from({ length }, (_, i) => [`d${i}`, link({ $ref: `#/$defs/d${i + 1}` })]);
    const $defs = Object.fromEntries([...links, [`d${length}`, last]]);
    return { $schema: DRAFT_2020, $ref: "#/$defs/d0", examples: ["a"], $defs };
  };
  test.each([
    ["a chain of 10,000 references", chain(10_000, (next) => next, { type: "string" }), []],
    ["the same as a loop", chain(10_000, (next) => next, { $ref: "#/$defs/d0" }), ["reference-loop"]],
    ["a chain of 1,000 extensions", chain(1000, (next) => ({ allOf: [next], required: ["a"] }), {}), []],
    ["a fan-out that doubles 40 times", chain(40, (next) => ({ allOf: [next, next] }), { type: "string" }), []],
    ["nesting 500 deep", `${'{"items":'.repeat(500)}{"minimum":1,"maximum":0}${"}".repeat(500)}`, ["unsatisfiable"]],
    [
      "__proto__ everywhere",
      '{"type": "object", "__proto__": {}, "properties": {"__proto__": {"type": "string"}}, "required": ["__proto__"], "examples": [{"__proto__": 1}]}',
      ["invalid-example"],
    ],
  ])("%s", async (_, schema, rules) => {
    expect((await issuesIn(registryWith({ "a.json": schema }), "a")).map(({ rule }) => rule)).toEqual(rules);
  });
});

describe.skipIf(ownMaterialIsAbsent)("the reference schemas", () => {
  test("the envelope has an overlap that a message shows, and 11 unused definitions", async () => {
    const registry = sharedRegistry("reference/schemas");
    const path = "mcp-envelope-2024-11-05";
    const findings = await issuesIn(registry, path);
    expect(ratingOf(findings).tallies.map(({ rule, count }) => [rule, count])).toEqual([
      ["overlapping-branches", 1],
      ["unused-definition", 11],
    ]);
    const message = findings[0]?.proof?.value ?? null;
    const accepts = async (pointer: string) =>
      compileVerdict(registry, nodeOf(registry, `${path}#${pointer}`))(message);
    expect(await Promise.all(["/oneOf/0", "/oneOf/1", ""].map(accepts))).toEqual([true, true, false]);
  });

  test("the initialize request has only hints", async () => {
    expect(await issuesIn(sharedRegistry("reference/schemas"), "mcp/initialize/request")).toEqual([]);
  });
});

test("no configuration lets what was not checked pass", async () => {
  const collections = new Map([["", { rules: { "unreadable-file": "off", "time-limit": "hint" } } as const]]);
  const registry = registryWith({ "a.json": '{"type": ' }, { collections });
  expect(await issuesIn(registry, "a")).toMatchObject([{ rule: "unreadable-file", severity: "error" }]);
  expect(severitiesAt(registry.config, "a")("time-limit")).toBe("error");
});

test("a schema that is written out in an operation is checked too", async () => {
  const parameters = [{ schema: { type: "strng" } }, { schema: { type: "integer", minimum: 2, maximum: 1 } }];
  const registry = registryWith({ "a.json": { openapi: "3.0.3", paths: { "/a": { parameters } } } });
  expect((await issuesIn(registry, "a")).map(({ rule, at }) => `${rule} ${at.split("parameters")[1]}`)).toEqual([
    "invalid-schema /0/schema/type",
    expect.stringContaining("unsatisfiable /1/schema"),
  ]);
});
