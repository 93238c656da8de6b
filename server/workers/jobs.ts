import type { Jobs, RunJob } from "@/core/library/jobs";

/** The jobs that no browser needs. */
export const SERVER_JOBS = {
  health: async () => (await import("@/core/health/job")).healthJob,
  types: async () => (await import("../typescript/job")).typesJob,
};

export type RunServerJob = RunJob<Jobs & typeof SERVER_JOBS>;
