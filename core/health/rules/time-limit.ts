import { member, stringMember } from "../../json/value";
import type { JobOutcome } from "../../library/job";
import { isRuleName } from "../catalog";
import type { RuleHit } from "../finding";
import type { Step } from "../job";

/** For one evaluation. It is shorter than a message's limit, because a page waits for it. */
export const STEP_MILLISECONDS = 4000;

/**
 * Runs the health job until it ends by itself. A rule that passes the limit gets a finding at that place, and
 * stops short of it in the next run, so that all else is still reported.
 */
export async function timeLimit(run: (stops: readonly Step[]) => Promise<JobOutcome<RuleHit[]>>): Promise<RuleHit[]> {
  const stops: Step[] = [];
  const late = ({ rule, at }: Pick<Step, "at"> & Partial<Step>): RuleHit => {
    return { rule: "time-limit", code: "out-of-time", at, during: rule, seconds: STEP_MILLISECONDS / 1000 };
  };
  for (;;) {
    const outcome = await run(stops);
    if (outcome.status === "done") return [...outcome.output, ...stops.map(late)];
    const note = outcome.status === "timed-out" ? outcome.note : null;
    const [rule = "", at = "", count] = [stringMember(note, "rule"), stringMember(note, "at"), member(note, "count")];
    if (!isRuleName(rule) || typeof count !== "number") return [...stops.map(late), late({ at })];
    const earlier = stops.findIndex((step) => step.rule === rule);
    // A rule that is slow at a second place is left out altogether, which bounds the number of runs.
    if (earlier >= 0) stops[earlier] = { rule, at, count: 0 };
    else stops.push({ rule, at, count });
  }
}
