import { RULE_NAMES, type RuleName, SEVERITIES } from "./catalog";
import type { Rating } from "./score";

export interface RuleTotal {
  readonly rule: RuleName;
  /** The gravest that it has in any collection. */
  readonly severity: "error" | "warning";
  readonly schemas: number;
  /** The paths of the schemas in which it found most. */
  readonly mostIn: readonly string[];
}

export interface Overview {
  readonly meanScore: number;
  /** The number of schemas by the gravest that was found in each. */
  readonly states: Readonly<Record<"error" | "warning" | "fine", number>>;
  /** The schemas with errors or warnings, the lowest score first, up to a bound. */
  readonly worst: readonly (Rating & { readonly path: string })[];
  readonly rules: readonly RuleTotal[];
}

const MOST_SCHEMAS = 300;
const MOST_PER_RULE = 5;

export function overviewOf(ratings: ReadonlyMap<string, Rating>): Overview {
  const ailing = [...ratings]
    .filter(([, { errors, warnings }]) => errors + warnings > 0)
    .sort(([pathA, a], [pathB, b]) => a.score - b.score || b.errors - a.errors || (pathA < pathB ? -1 : 1));
  const error = ailing.filter(([, { errors }]) => errors > 0).length;
  const lost = ailing.reduce((sum, [, { score }]) => sum + 100 - score, 0);
  return {
    // Rounded down, so that 100 means that nothing was found.
    meanScore: Math.floor(100 - lost / Math.max(1, ratings.size)),
    states: { error, warning: ailing.length - error, fine: ratings.size - ailing.length },
    worst: ailing.slice(0, MOST_SCHEMAS).map(([path, rating]) => ({ path, ...rating })),
    rules: RULE_NAMES.flatMap((rule) => totalOf(rule, ailing)).sort(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.schemas - a.schemas,
    ),
  };
}

function totalOf(rule: RuleName, ailing: readonly (readonly [string, Rating])[]): RuleTotal[] {
  const found = [];
  for (const [path, { tallies }] of ailing) {
    const tally = tallies.find((each) => each.rule === rule && each.severity !== "hint");
    if (tally) found.push({ path, ...tally });
  }
  if (found.length === 0) return [];
  const severity = found.some((each) => each.severity === "error") ? "error" : "warning";
  const most = found.sort((a, b) => b.count - a.count).slice(0, MOST_PER_RULE);
  return [{ rule, severity, schemas: found.length, mostIn: most.map(({ path }) => path) }];
}
