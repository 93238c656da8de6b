import { join } from "node:path";
import { expect, test } from "vitest";
import { readFolder } from "@/testing/folders";
import { createSite, type Site } from "./site";
import { watchTimeOuts } from "./time-outs";
import type { RunServerJob } from "./workers/jobs";

const folder = readFolder(join(import.meta.dirname, "../schemas/gemeente/v1"));

function siteWhoseJobsEnd(outcome: object): Site {
  const run = (async () => outcome) as RunServerJob;
  return createSite(folder, { on: () => run, close: async () => undefined });
}

async function ranOut(work: () => Promise<unknown>): Promise<boolean> {
  let noted = false;
  await watchTimeOuts(work, () => (noted = true));
  return noted;
}

const USES: Record<string, (site: Site) => Promise<unknown>> = {
  job: (site) => site.run("example", { target: "case" }),
  findings: ({ health, registry }) => Promise.all(registry.documents.map((each) => health.findings(each))),
  summary: ({ health }) => health.summary("case"),
  survey: ({ health }) => health.wholeSurvey().then(health.survey),
};

test.each(Object.entries(USES))("a %s tells of a time-out each time, and only whoever asked", async (_, use) => {
  const sites = [{ status: "timed-out", note: null }, { status: "busy" }, { status: "done", output: [] }].map(
    siteWhoseJobsEnd,
  );
  const ask = () => Promise.all(sites.map((site) => ranOut(() => use(site))));
  expect(await ask()).toEqual([true, true, false]);
  expect(await ask()).toEqual([true, true, false]);
});
