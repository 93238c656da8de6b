import { join } from "node:path";
import { expect, test } from "vitest";
import { readFolder } from "@/testing/folders";
import { showSite } from "../current-site";
import { createSite } from "../site";
import type { RunServerJob } from "../workers/jobs";
import { prepareAnswer } from "./answer";
import { createAnswerCache } from "./answer-cache";
import type { Rendered } from "./rendered";

const folder = readFolder(join(import.meta.dirname, "../../schemas/gemeente/v1"));

/** A cache before a new site, whose health checks wait until `endSurvey` is called. */
function served() {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const run = (() => released.then(() => ({ status: "done", output: [] }))) as RunServerJob;
  const site = createSite(folder, { on: () => run, close: async () => undefined });
  showSite(site);
  const cached = createAnswerCache();
  return {
    health: site.health,
    endSurvey: () => Promise.all([release(), site.health.wholeSurvey()]),
    async get(render: () => string | Promise<string>, how: Partial<Rendered> = {}) {
      const make = async () =>
        prepareAnswer("/", { status: 200, headers: {}, body: Buffer.from(await render()), timedOut: [], ...how });
      return (await cached("/", make)).body.toString();
    },
  };
}

test("an answer is made once, for those who wait and those who follow", async () => {
  const { get } = served();
  expect(await Promise.all([get(() => "first"), get(() => "second")])).toEqual(["first", "first"]);
  expect(await get(() => "third")).toBe("first");
});

test.each([{ status: 503 }, { timedOut: ["example"] }])("an answer with %j is not kept", async (how) => {
  const { get } = served();
  await get(() => "busy", how);
  expect(await get(() => "page")).toBe("page");
});

test("an edit ends what was kept, and what was being made", async () => {
  const { get } = served();
  await get(async () => {
    served();
    await get(() => "new");
    return "old";
  });
  expect(await get(() => "made again")).toBe("new");
  served();
  expect(await get(() => "newer")).toBe("newer");
});

test("a page is kept only once the survey has ended", async () => {
  const { get, health, endSurvey } = served();
  void health.wholeSurvey();
  await get(() => "under way");
  expect(await get(() => endSurvey().then(() => "ending"))).toBe("ending");
  expect([await get(() => "whole"), await get(() => "again")]).toEqual(["whole", "whole"]);
});

test("a page that starts the survey and stops waiting is not kept, though the survey ends while it is drawn", async () => {
  const { get, health, endSurvey } = served();
  const page = async () => {
    const { complete } = await health.survey();
    await endSurvey();
    return complete ? "whole" : "still checking";
  };
  expect([await get(page), await get(page)]).toEqual(["still checking", "whole"]);
});
