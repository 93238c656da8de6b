import { Assumptions, type Decisions, type Disjunction, type TracedFact } from "./assumptions";
import { buildValue } from "./build-value";
import type { Formula } from "./formula";
import type { Goal, Tools } from "./goal";
import { bothFailed, isTooDeep, NONE, type None, type Solution, type Unknown } from "./outcome";

/** An outcome and, for a failure, the decisions that had a part in it. */
interface Result {
  readonly outcome: Solution;
  readonly because: Decisions;
}

/** How often to go on choosing with no candidate as a guide, in the hope of a contradiction. */
const BLIND_CHOICES = 60;

/**
 * The search for a value of one kind. It builds a candidate from the facts so far, and branches only on a choice
 * that the candidate doesn't meet, so that the many conditions of a real schema mostly cost nothing. After a failure
 * it goes straight back to the last decision that had a part in it.
 */
export class Tableau {
  private readonly assumed: Assumptions;
  /** When each choice last ran out of options. Such a choice is likely to do so again, so it goes first. */
  private readonly failedAt = new Map<Formula, number>();
  private failures = 0;
  private blindChoices = 0;

  constructor(
    private readonly kind: number,
    private readonly tools: Tools,
  ) {
    this.assumed = new Assumptions(kind, tools.budget);
  }

  solve(goal: Goal): Solution {
    return this.branch(goal, 0n, 1n).outcome;
  }

  private branch(goal: Goal, because: Decisions, nextDecision: Decisions): Result {
    return this.assumed.temporarily(() => {
      const known = this.assumed.facts.length;
      const conflict = this.assumed.assume(goal, because);
      if (conflict !== undefined) return { outcome: NONE, because: conflict };
      const refuted = because ? this.refuteProperty(this.assumed.facts.slice(known)) : undefined;
      return refuted ?? this.choose(this.candidate(because), nextDecision);
    });
  }

  /** The facts about one property are quicker to refute than all, and fewer decisions get the blame. */
  private refuteProperty(added: readonly TracedFact[]): Result | undefined {
    const names = new Set(added.flatMap(({ atom }) => (atom.op === "property" || atom.op === "has" ? atom.name : [])));
    for (const name of names) {
      const facts = this.assumed.factsAbout(name);
      const result = facts.length > 1 ? this.build(facts) : undefined;
      if (result?.outcome.status === "none") return result;
    }
    return undefined;
  }

  private candidate(latest: Decisions): Result {
    const { facts } = this.assumed;
    const result = this.build(facts);
    if (result.outcome.status === "found" || (result.because | latest) === latest) return result;
    // If it fails in the same way without the facts from other decisions, those are not to blame.
    const narrow = this.build(facts.filter(({ because }) => (because | latest) === latest));
    return narrow.outcome.status === result.outcome.status ? { ...result, because: narrow.because } : result;
  }

  private build(facts: readonly TracedFact[]): Result {
    const outcome = buildValue(this.kind, facts, this.tools);
    return {
      outcome,
      because: outcome.status === "found" ? 0n : facts.reduce((all, { because }) => all | because, 0n),
    };
  }

  private choose(candidate: Result, decision: Decisions): Result {
    const unmet = this.unmetBy(candidate.outcome);
    if (unmet.length === 0) return candidate;
    let failure: None | Unknown = NONE;
    for (;;) {
      const choice = unmet.reduce((best, other) => (this.goesBefore(other, best) ? other : best));
      const { options, failed } = choice;
      choice.taken = true;
      const option = options.slice(failed.length, failed.length + 1);
      const { outcome, because } = this.branch(option, choice.because | decision, decision << 1n);
      choice.taken = false;
      if (outcome.status === "found") return { outcome, because };
      failure = bothFailed(failure, outcome);
      if (!(because & decision)) return { outcome: failure, because };
      this.assumed.record(failed, because & ~decision);
      if (failed.length < options.length) continue;
      this.failedAt.set(choice.formula, ++this.failures);
      return { outcome: failure, because: failed.reduce((all, some) => all | some, choice.because) };
    }
  }

  private unmetBy(candidate: Solution): Disjunction[] {
    if (candidate.status === "none" || isTooDeep(candidate)) return [];
    const open = this.assumed.choices.filter(({ taken }) => !taken);
    if (candidate.status === "unknown") return this.blindChoices++ < BLIND_CHOICES ? open : [];
    return open.filter(({ formula }) => !this.tools.evaluator.holds(formula, candidate.value));
  }

  private goesBefore(a: Disjunction, b: Disjunction): boolean {
    const later = (this.failedAt.get(a.formula) ?? 0) - (this.failedAt.get(b.formula) ?? 0);
    return later === 0 ? a.options.length - a.failed.length < b.options.length - b.failed.length : later > 0;
  }
}
