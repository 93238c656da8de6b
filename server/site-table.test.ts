import { expect, test, vi } from "vitest";
import { readDataFile } from "@/core/jobs/data-files";
import { createLoader } from "@/core/loader/loader";
import { buildTable } from "@/core/table/table";
import { ladder } from "@/testing/hostile-schemas";
import { nodeOf, registryWith } from "@/testing/registries";
import { siteTable } from "./site-table";
import { type TableInput, tableJob } from "./table-job";
import type { RunServerJob } from "./workers/jobs";

const last = { properties: { meta: { $ref: "http://json-schema.org/draft-07/schema#" }, nodeIn: { $ref: "b.yaml" } } };
const registry = registryWith({
  "a.json": ladder(600, (next, index) => ({ ...next, description: `Link ${index}` }), last),
  "b.yaml": "oneOf: [{properties: {x: {enum: [{nodeIn: 1}]}}}, {type: string}]",
});
const loader = createLoader((name) => readDataFile(registry, name));
const scopeWith = (run: unknown) => ({
  site: { registry, isStatic: false, run: run as RunServerJob },
  locale: "en" as const,
});

test.each([
  ["a", 1],
  ["a#/$defs/d5", 1],
  ["a#/$defs/d590", 0],
])("the table of %s takes %i jobs, and is the same either way", async (target, jobs) => {
  const run = vi.fn(async (_: string, input: TableInput) => ({
    status: "done",
    output: structuredClone(await tableJob(input, { loader, progress: () => undefined })),
  }));
  const node = nodeOf(registry, target);
  const table = await siteTable(scopeWith(run), node);
  expect(run).toHaveBeenCalledTimes(jobs);
  expect(table).toEqual(buildTable(registry, node, "en"));
});

test("a table that runs out of time is refused", async () => {
  const scope = scopeWith(async () => ({ status: "timed-out", note: null }));
  await expect(siteTable(scope, nodeOf(registry, "a"))).rejects.toThrow("time limit");
});
