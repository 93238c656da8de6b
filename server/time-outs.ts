import { AsyncLocalStorage } from "node:async_hooks";
import { type HealthSurvey, ranOutOfTime, type SiteHealth } from "./health";
import type { RunServerJob } from "./workers/jobs";

const watcher = new AsyncLocalStorage<(job: string) => void>();

/** Calls `onTimeOut` whenever `work` gets a result from a site that a time limit or a full queue has shaped. */
export function watchTimeOuts<Result>(work: () => Result, onTimeOut: (job: string) => void): Result {
  return watcher.run(onTimeOut, work);
}

async function noting<Result>(
  job: string,
  pending: Promise<Result>,
  ranOut: (result: Result) => boolean,
): Promise<Result> {
  const result = await pending;
  if (ranOut(result)) watcher.getStore()?.(job);
  return result;
}

export function notingJobs(run: RunServerJob): RunServerJob {
  return (name, input, options) => noting(name, run(name, input, options), ({ status }) => status !== "done");
}

/** One check serves many answers, so it is its result that tells of a time-out. */
export function notingHealth(health: SiteHealth): SiteHealth {
  const inSurvey = ({ summaries }: HealthSurvey) =>
    [...summaries.values()].some(({ tallies }) => ranOutOfTime(tallies));
  return {
    ...health,
    findings: (document) => noting("health", health.findings(document), ranOutOfTime),
    summary: (path) => noting("health", health.summary(path), (rating) => ranOutOfTime(rating?.tallies ?? [])),
    survey: () => noting("health", health.survey(), inSurvey),
    wholeSurvey: () => noting("health", health.wholeSurvey(), inSurvey),
  };
}
