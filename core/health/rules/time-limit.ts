import { member, stringMember } from "../../json/value";
import type { JobOutcome } from "../../loader/job";
import type { SchemaDocument } from "../../registry/document";
import { documentClosure } from "../../registry/extract";
import type { Registry } from "../../registry/registry";
import { isRuleName, type RuleName } from "../catalog";
import type { RuleHit } from "../finding";

/** The note of a progress: the rule that is at work, how many evaluations it has begun, and the place of the last. */
export type RuleStep = { readonly rule: RuleName; readonly count: number; readonly at: string };

/** For one evaluation. Both are shorter than a message's limit, because a page waits for them. */
const MILLISECONDS = { first: 2000, traced: 3000 };

/** For each million characters, many times what reading and walking them takes on a slow machine. */
const READING_MILLISECONDS = { json: 5000, yaml: 20_000 };

/** What each limit grows by, in whole seconds, so that size alone never passes it. */
export function readingTime(registry: Registry, document: SchemaDocument): number {
  const total = documentClosure(registry, document).reduce(
    (sum, { source }) => sum + (source.text.length / 1e6) * READING_MILLISECONDS[source.syntax],
    0,
  );
  return Math.floor(total / 1000) * 1000;
}

type Run = (stops: readonly RuleStep[] | undefined, milliseconds: number) => Promise<JobOutcome<RuleHit[]>>;

/**
 * Runs the health job until it ends by itself. After a run that passes the limit, the next ones trace their steps.
 * A rule that is then too slow gets a finding at that place and stops short of it, so that all else is still reported.
 */
export async function timeLimit(run: Run, extra = 0): Promise<RuleHit[]> {
  const traced = MILLISECONDS.traced + extra;
  const first = await run(undefined, MILLISECONDS.first + extra);
  if (first.status === "done") return first.output;
  const stops: RuleStep[] = [];
  for (;;) {
    const outcome = await run(stops, traced);
    if (outcome.status === "done") return [...outcome.output, ...stops.map((step) => tooSlow(step, traced))];
    const note = outcome.status === "timed-out" ? outcome.note : null;
    const [rule = "", at = "", count] = [stringMember(note, "rule"), stringMember(note, "at"), member(note, "count")];
    if (!isRuleName(rule) || typeof count !== "number") return [...stops, { at }].map((step) => tooSlow(step, traced));
    const earlier = stops.findIndex((step) => step.rule === rule);
    // A rule that is slow at a second place is left out altogether, which bounds the number of runs.
    if (earlier >= 0) stops[earlier] = { rule, at, count: 0 };
    else stops.push({ rule, at, count });
  }
}

export function tooSlow({ rule, at }: { rule?: RuleName; at: string }, milliseconds: number): RuleHit {
  return { rule: "time-limit", code: "out-of-time", at, during: rule, seconds: milliseconds / 1000 };
}
