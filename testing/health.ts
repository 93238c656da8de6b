import { expect, test } from "vitest";
import { RULE_NAMES, type RuleName } from "@/core/health/catalog";
import type { Finding } from "@/core/health/finding";
import { healthJob } from "@/core/health/job";
import { findingsOf } from "@/core/health/report";
import { readDataFile } from "@/core/jobs/data-files";
import type { JobContext } from "@/core/loader/job";
import { createLoader } from "@/core/loader/loader";
import type { Registry } from "@/core/registry/registry";
import { describeFinding } from "@/i18n/health";
import { wordsFor } from "@/i18n/locales";
import { registryWith } from "./registries";

export const DRAFT_4 = "http://json-schema.org/draft-04/schema#";
export const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
export const DRAFT_2020 = "https://json-schema.org/draft/2020-12/schema";

export function jobContext(registry: Registry, progress: JobContext["progress"] = () => undefined): JobContext {
  return { loader: createLoader((name) => readDataFile(registry, name)), progress };
}

/** A document's findings, with the job run in this thread. */
export async function findingsIn(registry: Registry, path: string, only?: RuleName): Promise<Finding[]> {
  const document = registry.document(path);
  if (!document) throw new Error(`The test's registry has no ${path}.`);
  const off = RULE_NAMES.filter((rule) => only && rule !== only);
  const hits = document.source.problem ? [] : await healthJob({ path, off, stops: undefined }, jobContext(registry));
  return findingsOf(registry, document, hits).filter(({ rule }) => !off.includes(rule));
}

/** An object is a 2020-12 schema unless it says otherwise; a string is the file's text. */
type Schema = Record<string, unknown> | string;

/** Each finding is its pointer, a space, and a part of its English sentence. */
export type Case = [name: string, schema: Schema, findings: string[], neighbours?: Record<string, unknown>];

/** Tests what one rule finds in `a.json`. */
export function testRule(rule: RuleName, cases: Case[]): void {
  test.each(cases.map(([name, ...rest]) => [name, rest] as const))("%s", async (_, [schema, expected, neighbours]) => {
    const file = typeof schema === "string" ? schema : { $schema: DRAFT_2020, ...schema };
    const findings = await findingsIn(registryWith({ "a.json": file, ...neighbours }), "a", rule);
    const wanted = expected.map((line) => {
      const [at, ...words] = line.split(" ");
      return [at, expect.stringContaining(words.join(" "))];
    });
    expect(findings.map((finding) => [finding.at, describeFinding(finding, wordsFor("en"))])).toEqual(wanted);
    for (const finding of findings)
      expect(describeFinding(finding, wordsFor("nl"))).not.toBe(describeFinding(finding, wordsFor("en")));
  });
}
