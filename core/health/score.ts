import { type RuleName, ruleFacts, type Severity } from "./catalog";
import type { Finding } from "./finding";

/** How often one rule found something. */
export interface Tally {
  readonly rule: RuleName;
  readonly severity: Severity;
  readonly count: number;
}

/** Of a schema or a folder. */
export interface HealthSummary {
  readonly score: number;
  readonly errors: number;
  readonly warnings: number;
}

export interface Rating extends HealthSummary {
  /** In the order of the findings. */
  readonly tallies: readonly Tally[];
}

/** The share of the score that a rule's first finding takes. docs/health.md explains the formula. */
function weightOf({ rule, severity }: Tally): number {
  if (severity === "hint") return 0;
  if (rule === "unreadable-file") return 1;
  const { affectsVerdicts } = ruleFacts(rule);
  if (severity === "error") return affectsVerdicts ? 0.4 : 0.25;
  return affectsVerdicts ? 0.15 : 0.05;
}

export function ratingOf(findings: readonly Finding[]): Rating {
  const byRule = new Map<RuleName, Tally>();
  for (const { rule, severity } of findings) {
    byRule.set(rule, { rule, severity, count: (byRule.get(rule)?.count ?? 0) + 1 });
  }
  const tallies = [...byRule.values()];
  const total = (severity: Severity) =>
    tallies.reduce((sum, tally) => sum + (tally.severity === severity ? tally.count : 0), 0);
  const left = tallies.reduce((share, tally) => share * (1 - weightOf(tally)) ** (1 + Math.log10(tally.count)), 1);
  return { score: Math.round(100 * left), errors: total("error"), warnings: total("warning"), tallies };
}
