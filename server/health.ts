import type { Registry } from "@/core/registry/registry";
import type { RunServerJob } from "./workers/jobs";

export interface HealthSummary {
  readonly score: number;
  readonly errors: number;
  readonly warnings: number;
}

export interface SiteHealth {
  /** Checks one document, once. */
  summary(path: string): Promise<HealthSummary | undefined>;
  /** Starts checking every document in the background, and waits a moment for that. By path. */
  survey(): Promise<{ readonly summaries: ReadonlyMap<string, HealthSummary>; readonly complete: boolean }>;
  /** True from the start of a survey to its end: pages that show it will still change. */
  isSurveying(): boolean;
}

export function createHealth(_registry: Registry, _run: RunServerJob, _previous?: SiteHealth): SiteHealth {
  return {
    summary: async () => undefined,
    survey: async () => ({ summaries: new Map(), complete: true }),
    isSurveying: () => false,
  };
}
