import { expect, test } from "vitest";
import { jobContext } from "@/testing/health";
import { nodeOf, registryWith } from "@/testing/registries";
import { type Json, stringMember } from "../../json/value";
import { healthJob } from "../job";
import { readingTime, timeLimit } from "./time-limit";

const registry = registryWith({ "a.json": { type: "string", examples: [1, 2, 3], default: 4 } });

/** The findings with a worker that is ended whenever a traced step is slow. */
async function findingsWhere(isSlow: (note: Json) => boolean): Promise<string[]> {
  const hits = await timeLimit(async (stops) => {
    let note: Json = null;
    const context = jobContext(registry, (step) => {
      note = step;
      if (isSlow(step)) throw new Error("Ended");
    });
    if (!stops) return { status: "timed-out", note };
    return healthJob({ path: "a", off: ["missing-description"], stops }, context).then(
      (output) => ({ status: "done", output }),
      () => ({ status: "timed-out", note }),
    );
  });
  return hits.map(({ rule, at }) => `${rule} ${at}`);
}

test("what comes before the slow step, and every other rule, still reports", async () => {
  expect(await findingsWhere((note) => stringMember(note, "at") === "/examples/1")).toEqual([
    "invalid-example /examples/0",
    "invalid-default /default",
    "time-limit /examples/1",
  ]);
});

test("one slow run, as on a busy machine, is no finding", async () => {
  expect((await findingsWhere(() => false)).join()).not.toContain("time-limit");
});

test("a document that is too slow to read ends with one finding", async () => {
  const hits = await timeLimit(async () => ({ status: "timed-out", note: null }));
  expect(hits).toMatchObject([{ rule: "time-limit", during: undefined }]);
});

test("the limits grow with what a document references", () => {
  const large = registryWith({
    "a.json": { $ref: "b.yaml" },
    "b.yaml": `type: string\n#${"-".repeat(500_000)}`,
    "c.json": {},
  });
  expect(["a", "c"].map((path) => readingTime(large, nodeOf(large, path).document))).toEqual([10_000, 0]);
});
