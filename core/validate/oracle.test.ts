import "@hyperjump/json-schema/draft-04";
import "@hyperjump/json-schema/draft-06";
import "@hyperjump/json-schema/draft-07";
import "@hyperjump/json-schema/draft-2019-09";
import { removeUriSchemePlugin } from "@hyperjump/browser";
import { InvalidSchemaError, registerSchema, unregisterSchema, validate } from "@hyperjump/json-schema/draft-2020-12";
import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitraryValue, arbitraryVersions } from "@/testing/arbitrary-schemas";
import { nodeOf, registryWith } from "@/testing/registries";
import { compileVerdict } from "@/testing/validation";
import { DIALECTS } from "../dialects/dialects";
import { readerOf } from "../schema/schema-reader";
import { verdictOf } from "./verdict";

for (const scheme of ["http", "https", "file"]) removeUriSchemePlugin(scheme);

const ADDRESS = "https://oracle.example/schema";

/** Undefined for a schema that its meta-schema rejects, on which the specification has no verdict. */
async function oracleFor(schema) {
  registerSchema(structuredClone(schema), ADDRESS);
  try {
    return await validate(ADDRESS);
  } catch (error) {
    if (error instanceof InvalidSchemaError) return undefined;
    throw error;
  } finally {
    unregisterSchema(ADDRESS);
  }
}

test("both engines agree with Hyperjump, which gets each schema as it is written", async () => {
  const seen = { true: 0, false: 0 };
  const drafts = fc.constantFrom(
    ...DIALECTS.filter(({ uri }) => uri.includes("json-schema.org")).map(({ uri }) => uri),
  );
  const values = fc.array(arbitraryValue, { minLength: 12, maxLength: 12 });
  const law = fc.asyncProperty(arbitraryVersions, drafts, values, async ([written], $schema, samples) => {
    const schema = JSON.parse(JSON.stringify({ ...written, $schema }));
    const oracle = await oracleFor(schema);
    if (!oracle) return;
    const registry = registryWith({ "s.json": schema });
    const node = nodeOf(registry, "s");
    const compiled = compileVerdict(registry, node, { formats: "none" });
    const unit = readerOf(registry, { formats: "none" }).schema(node);
    for (const sample of samples) {
      const { valid } = oracle(sample);
      expect([compiled(sample), verdictOf(unit, sample)]).toEqual([valid, valid]);
      seen[`${valid}`]++;
    }
  });
  await fc.assert(law, { seed: 2026, numRuns: 2000 });
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(5000);
  expect(seen.true + seen.false).toBeGreaterThanOrEqual(1500 * 12);
});
