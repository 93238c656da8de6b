import { expect, test } from "vitest";
import { suiteGroups, suiteRegistry } from "@/testing/official-suite";
import { nodeOf, registryWith, subjectOf } from "@/testing/registries";
import { sharedIsAbsent } from "@/testing/shared-material";
import { compileVerdict } from "@/testing/validation";
import { bundleText } from "./bundle";

test("a flat bundle has only pointers, and keeps properties that are named like identifiers", () => {
  const registry = registryWith({
    "a.json": { $id: "https://a.example/a", properties: { $id: { $ref: "urn:b#c" }, id: { $ref: "#" } } },
    "b.json": { $id: "urn:b", $defs: { "100%": { $anchor: "c", const: { $id: "data" } } } },
  });
  expect(JSON.parse(bundleText(registry, nodeOf(registry, "a").document, { flat: true }))).toEqual({
    $schema: "https://json-schema.org/draft/2020-12/schema",
    properties: { $id: { $ref: "#/$defs/b/$defs/100%25" }, id: { $ref: "#" } },
    $defs: { b: { $defs: { "100%": { const: { $id: "data" } } } } },
  });
});

test.skipIf(sharedIsAbsent)("flat bundles pass the official tests of references", async () => {
  const wrong: string[] = [];
  const groups = suiteGroups("required").filter(({ name }) =>
    /\/(?:ref|refRemote|anchor|defs|definitions)\.json/.test(name),
  );
  expect(groups.length).toBeGreaterThan(100);
  for (const group of groups) {
    const source = suiteRegistry(group);
    const { registry, node } = subjectOf(bundleText(source.registry, source.node.document, { flat: true }));
    const outside = registry
      .referencesFrom(node.document)
      .filter(({ text, to }) => text[0] !== "#" && !to.document?.builtIn);
    const verdict = compileVerdict(registry, node);
    if (outside.length > 0 || group.tests.some(({ data, valid }) => verdict(data) !== valid)) wrong.push(group.name);
  }
  expect(wrong).toEqual([]);
});
