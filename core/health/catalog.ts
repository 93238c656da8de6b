export const SEVERITIES = ["error", "warning", "hint"] as const;
export type Severity = (typeof SEVERITIES)[number];

interface RuleFacts {
  readonly severity: Severity;
  /** What it finds makes validators give verdicts that the author didn't mean, or none at all. */
  readonly affectsVerdicts?: true;
  /** It says that something was not checked, so no configuration can turn it off or down. */
  readonly isFixed?: true;
}

const affectsVerdicts = true;
const isFixed = true;

const RULES = {
  "unreadable-file": { severity: "error", affectsVerdicts, isFixed },
  "doubtful-file": { severity: "error", affectsVerdicts, isFixed },
  "time-limit": { severity: "error", affectsVerdicts, isFixed },
  "unknown-meta-schema": { severity: "error", affectsVerdicts },
  "invalid-schema": { severity: "error", affectsVerdicts },
  "broken-reference": { severity: "error", affectsVerdicts },
  "reference-loop": { severity: "error", affectsVerdicts },
  "duplicate-id": { severity: "error", affectsVerdicts },
  "duplicate-anchor": { severity: "error", affectsVerdicts },
  "duplicate-key": { severity: "error", affectsVerdicts },
  "invalid-pattern": { severity: "error", affectsVerdicts },
  unsatisfiable: { severity: "error", affectsVerdicts },
  "closed-member": { severity: "error", affectsVerdicts },
  "invalid-example": { severity: "error" },
  "unreadable-translation": { severity: "error" },
  "overlapping-branches": { severity: "warning", affectsVerdicts },
  "ignored-keyword": { severity: "warning", affectsVerdicts },
  "misspelt-keyword": { severity: "warning", affectsVerdicts },
  "misspelt-required": { severity: "warning", affectsVerdicts },
  "impossible-value": { severity: "warning", affectsVerdicts },
  "slow-pattern": { severity: "warning", affectsVerdicts },
  "invalid-default": { severity: "warning" },
  "unknown-format": { severity: "warning" },
  "unused-definition": { severity: "warning" },
  "deprecated-use": { severity: "warning" },
  "stale-translation": { severity: "warning" },
  "orphaned-translation": { severity: "warning" },
  "missing-dialect": { severity: "hint" },
  "missing-title": { severity: "hint" },
  "missing-description": { severity: "hint" },
  "missing-examples": { severity: "hint" },
  untranslated: { severity: "hint" },
} as const satisfies Record<string, RuleFacts>;

/** A rule's file, its test and its section in docs/health.md all have this name. */
export type RuleName = keyof typeof RULES;

export function isRuleName(name: string): name is RuleName {
  return Object.hasOwn(RULES, name);
}

/** The gravest first, which is the order of a report. */
export const RULE_NAMES = Object.keys(RULES).filter(isRuleName);

export function ruleFacts(rule: RuleName): RuleFacts {
  return RULES[rule];
}
