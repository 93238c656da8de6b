import { describe, expect, test } from "vitest";
import { nodeOf, registryWith, sharedCases, sharedRegistry } from "@/testing/registries";
import { edited, mcpSamples, mutationsOf, type Sample, schemaStoreSamples } from "@/testing/sample-documents";
import { isWholeCorpus, sampled, sharedIsAbsent } from "@/testing/shared-material";
import { compileVerdict } from "@/testing/validation";
import type { Json } from "../json/value";
import { metaSchemaFaults } from "./meta-schema";
import { validateValue } from "./validation";

interface ReadingCase {
  name: string;
  files: Record<string, Json>;
  schema: string;
  valid: Json[];
  invalid: Json[];
}

/** Makes one fault at a time in each valid sample, at `most` places spread evenly over it. */
async function measureOneFault(samples: Sample[], most = Number.POSITIVE_INFINITY) {
  const tally = { faults: 0, firstAtItsPlace: 0, oneError: 0 };
  for (const { registry, node, value } of samples) {
    const verdict = compileVerdict(registry, node);
    const mutations = verdict(value) ? mutationsOf(value) : [];
    const stride = Math.max(1, Math.ceil(mutations.length / most));
    for (const mutation of mutations.filter((_, index) => index % stride === 0)) {
      const broken = edited(value, mutation.pointer, mutation.value);
      if (verdict(broken) !== false) continue;
      const { errors } = await validateValue(registry, node, broken);
      tally.faults++;
      if (errors[0]?.instanceLocation === mutation.place) tally.firstAtItsPlace++;
      if (errors.length === 1) tally.oneError++;
    }
  }
  return tally;
}

describe.skipIf(sharedIsAbsent)("real schemas", () => {
  test.each(sharedCases<ReadingCase>("reading.json"))(
    "the verdicts of $name",
    async ({ files, schema, valid, invalid }) => {
      const registry = registryWith(files);
      const node = nodeOf(registry, schema.replace(/\.\w+$/, ""));
      for (const value of valid) expect(await validateValue(registry, node, value)).toMatchObject({ valid: true });
      for (const value of invalid) expect(await validateValue(registry, node, value)).toMatchObject({ valid: false });
    },
  );

  test("MCP's examples are valid, with no warning of a misspelt name", async () => {
    const samples = mcpSamples();
    expect(samples).toHaveLength(129);
    for (const { name, registry, node, value } of samples) {
      const { valid, warnings } = await validateValue(registry, node, value);
      expect([name, valid, warnings.filter(({ code }) => code === "misspelt-property")]).toEqual([name, true, []]);
    }
  });

  test("lenient, with formats asserted, agrees with SchemaStore on every document that gets a verdict", async () => {
    const disagreements: string[] = [];
    const tally = new Map<string, number>();
    for (const kind of ["valid", "invalid"] as const) {
      for (const { name, registry, node, value } of schemaStoreSamples(kind)) {
        const { valid, errors } = await validateValue(registry, node, value, { lenient: true, formats: "all" });
        if (valid === (kind === "invalid")) disagreements.push(`${kind}/${name}: ${JSON.stringify(errors[0])}`);
        const outcome = valid === null ? `${errors[0]?.code}` : kind;
        tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
      }
    }
    expect(disagreements).toEqual([]);
    expect(Object.fromEntries(tally)).toEqual({ valid: 1002, invalid: 374, "missing-reference": 28 });
  });

  test("SchemaStore's schemas are valid against their meta-schemas", async () => {
    const registry = sharedRegistry("corpus/schemastore/schemas");
    for (const document of registry.documents) {
      expect([document.path, await metaSchemaFaults(registry, document)]).toEqual([document.path, []]);
    }
  });

  // The figures of docs/validation.md. The sample must reach the same shares.
  test.for([
    { name: "MCP ClientRequest", samples: () => mcpSamples("ClientRequest"), faults: 227, misplaced: 0, several: 0 },
    { name: "MCP ContentBlock", samples: () => mcpSamples("ContentBlock"), faults: 51, misplaced: 0, several: 0 },
    {
      name: "SchemaStore",
      samples: () => sampled(schemaStoreSamples("valid"), 4),
      most: 12,
      faults: isWholeCorpus ? 5142 : 1311,
      misplaced: 5 / 5142,
      several: 4 / 5142,
    },
  ])("one fault in $name gives one error, at its place", async ({ samples, most, ...published }, { annotate }) => {
    const { faults, firstAtItsPlace, oneError } = await measureOneFault(samples(), most);
    await annotate(JSON.stringify({ faults, firstAtItsPlace, oneError }));
    expect(faults).toBe(published.faults);
    expect((faults - firstAtItsPlace) / faults).toBeLessThanOrEqual(published.misplaced);
    expect((faults - oneError) / faults).toBeLessThanOrEqual(published.several);
  });
});
