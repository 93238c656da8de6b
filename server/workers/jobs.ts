import type { Jobs, RunJob } from "@/core/library/jobs";

/** The jobs that no browser needs. */
export const SERVER_JOBS = {
  health: async () => (await import("@/core/health/job")).healthJob,
  types: async () => (await import("../typescript/job")).typesJob,
  table: async () => (await import("../table-job")).tableJob,
  /** Only loads the code that a schema's page waits for. */
  warmUp: async () => async (_: null) =>
    void (await Promise.all([import("@/core/health/job"), import("@/core/examples/job")])),
};

export type RunServerJob = RunJob<Jobs & typeof SERVER_JOBS>;
