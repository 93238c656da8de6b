import type { Jobs, RunJob } from "@/core/jobs/jobs";

/** The jobs that no browser needs, or that do more on a server. */
export const SERVER_JOBS = {
  validate: async () => (await import("../api/answer-job")).answerJob,
  health: async () => (await import("@/core/health/job")).healthJob,
  types: async () => (await import("../typescript/job")).typesJob,
  table: async () => (await import("../table-job")).tableJob,
  /** Only loads the code that a schema's page waits for. */
  warmUp: async () => async (_: null) =>
    void (await Promise.all([import("@/core/health/job"), import("@/core/solver/job")])),
};

export type RunServerJob = RunJob<Omit<Jobs, "validate"> & typeof SERVER_JOBS>;
