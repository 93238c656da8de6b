import { expect, onTestFinished, test, vi } from "vitest";
import { healthJob } from "@/core/health/job";
import { createRegistry } from "@/core/registry/registry";
import { readSourceFile, type SourceFile } from "@/core/registry/source-file";
import { jobContext } from "@/testing/health";
import { nodeOf } from "@/testing/registries";
import { createHealth, type SiteHealth } from "./health";
import { findingsAt } from "./health-report";

const file = (name: string, schema: unknown) => readSourceFile(`${name}.json`, JSON.stringify(schema));
const many = [..."abcdef"].map((name) => file(name, { type: "string" }));

/** Health whose jobs run in this thread, with a log of each one's start (`+a`) and end (`-a`). */
function watched(files: SourceFile[], previous?: SiteHealth, onJob?: (path: string) => void) {
  const registry = createRegistry(files);
  const log: string[] = [];
  const run: Parameters<typeof createHealth>[1] = async (_, input) => {
    log.push(`+${input.path}`);
    const output = await healthJob(input, jobContext(registry));
    onJob?.(input.path);
    log.push(`-${input.path}`);
    return { status: "done", output };
  };
  return { health: createHealth(registry, run, previous), log };
}

test("the survey has one job in flight, lets a page go first, and checks nothing twice", async () => {
  const { health, log } = watched(many, undefined, (path) => path === "b" && void health.summary("e"));
  const survey = health.wholeSurvey();
  expect(health.surveyState()).toBe("surveying");
  expect((await survey).summaries.size).toBe(6);
  expect(health.surveyState()).toBe("complete");
  expect(log.join("")).toBe("+a-a+b+e-b-e+c-c+d-d+f-f");
});

test("the survey stops when its site is replaced", async () => {
  const { health, log } = watched(many, undefined, (path) => path === "b" && void watched(many, health));
  expect((await health.wholeSurvey()).complete).toBe(false);
  expect(log.join("")).toBe("+a-a+b-b");
});

test("an edit checks again only what it reaches", async () => {
  const kept = [
    file("a", { $ref: "b.json", examples: ["text"] }),
    file("b", { $ref: "c.json" }),
    file("d", { $ref: "new.json" }),
    file("e", { type: "string", $defs: { E: {} } }),
  ];
  const before = watched([...kept, file("c", { type: "string" })]).health;
  const counts = async (health: SiteHealth) =>
    [...(await health.wholeSurvey()).summaries].map(([path, { errors, warnings }]) => `${path} ${errors + warnings}`);
  expect(await counts(before)).toEqual(["a 0", "b 0", "c 0", "d 1", "e 1"]);

  const after = watched([...kept, file("c", { type: "number" }), file("new", { $ref: "e.json#/$defs/E" })], before);
  expect(await counts(after.health)).toEqual(["a 1", "b 0", "c 0", "d 0", "e 0", "new 0"]);
  expect(after.log.filter((entry) => entry.startsWith("+"))).toEqual(["+a", "+b", "+c", "+d", "+new"]);
});

test("a time-out is an error, also for a definition, and stands only until a check ends in time", async () => {
  const registry = createRegistry([file("a", { $ref: "#/$defs/A", $defs: { A: {} } })]);
  let isBusy = true;
  const run: Parameters<typeof createHealth>[1] = async () =>
    isBusy
      ? { status: "timed-out", note: { rule: "invalid-example", at: "/examples/0" } }
      : { status: "done", output: [] };
  const health = createHealth(registry, run);
  const findings = await findingsAt({ health }, nodeOf(registry, "a#/$defs/A"));
  expect(findings).toMatchObject([{ rule: "time-limit", severity: "error" }]);
  expect((await health.wholeSurvey()).summaries.get("a")?.errors).toBe(1);
  isBusy = false;
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await health.summary("a")).toMatchObject({ score: 100 });
  expect((await health.survey()).summaries.get("a")?.errors).toBe(0);
});
