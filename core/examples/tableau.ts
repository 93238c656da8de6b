import { buildValue } from "./build-value";
import { bare, type Formula, not } from "./formula";
import { bothFailed, isTooDeep, NONE, type None, type Outcome, type Unknown } from "./outcome";
import type { Fact, Goal, Tools } from "./problem";
import { profileOf } from "./profile";
import { areSame, fingerprint } from "./sameness";

/** A formula that holds if one of its options does. */
interface Choice {
  readonly formula: Formula;
  readonly options: readonly Formula[];
  /** How many options have been tried on this branch. */
  tried: number;
  taken: boolean;
}

/** How often to go on choosing with no candidate as a guide, in the hope of a contradiction. */
const BLIND_CHOICES = 60;

/**
 * The search for a value of one kind. It builds a candidate from the facts so far, and branches only on a choice
 * that the candidate doesn't meet, so that the many conditions of a real schema mostly cost nothing.
 */
export class Tableau {
  private readonly facts: Fact[] = [];
  private readonly choices: Choice[] = [];
  private readonly assumed = new Map<number, { formula: Formula; truth: boolean }[]>();
  private readonly undo: (() => void)[] = [];
  /** When each choice last ran out of options. Taking that one next skips the choices that had no part in it. */
  private readonly failedAt = new Map<Formula, number>();
  private failures = 0;
  private blindChoices = 0;

  constructor(
    private readonly kind: number,
    private readonly tools: Tools,
  ) {}

  /** The outcome with `goal` assumed besides all that is assumed already. */
  solve(goal: Goal): Outcome {
    const before = this.undo.length;
    const consistent = goal.every((formula) => this.assume(formula));
    const outcome = consistent ? this.tools.budget.nested(() => this.explore()) : NONE;
    while (this.undo.length > before) this.undo.pop()?.();
    return outcome;
  }

  private explore(): Outcome {
    const candidate = buildValue(this.kind, this.facts, this.tools);
    if (candidate.status === "none" || isTooDeep(candidate)) return candidate;
    if (candidate.status === "unknown" && this.blindChoices++ >= BLIND_CHOICES) return candidate;
    const isMet = ({ formula }: Choice) =>
      candidate.status === "found" && this.tools.judge.holds(formula, candidate.value);
    const unmet = this.choices.filter((choice) => !choice.taken && !isMet(choice));
    if (unmet.length === 0) return candidate;
    let failure: None | Unknown = NONE;
    for (;;) {
      const choice = unmet.reduce((best, other) => (this.goesBefore(other, best) ? other : best));
      choice.taken = true;
      const outcome = this.solve(choice.options.slice(choice.tried, choice.tried + 1));
      choice.taken = false;
      if (outcome.status === "found") return outcome;
      failure = bothFailed(failure, outcome);
      choice.tried++;
      this.undo.push(() => choice.tried--);
      if (choice.tried < choice.options.length) continue;
      this.failedAt.set(choice.formula, ++this.failures);
      return failure;
    }
  }

  private goesBefore(a: Choice, b: Choice): boolean {
    const later = (this.failedAt.get(a.formula) ?? 0) - (this.failedAt.get(b.formula) ?? 0);
    return later === 0 ? a.options.length - a.tried < b.options.length - b.tried : later > 0;
  }

  /** False on a contradiction. */
  private assume(given: Formula): boolean {
    this.tools.budget.spend();
    const literal = bare(given);
    const profile = profileOf(literal);
    if (profile && profile.must & this.kind) return true;
    if (!this.isPossible(literal)) return false;
    const truth = literal.op !== "not";
    const formula = truth ? literal : not(literal);
    const print = fingerprint(formula);
    const alike = this.assumed.get(print) ?? [];
    this.assumed.set(print, alike);
    if (alike.some((other) => other.truth !== truth && areSame(other.formula, formula))) return false;
    if (alike.some((other) => other.formula === formula)) return true;
    this.record(alike, { formula, truth });
    return this.tools.budget.nested(() => this.expand(formula, truth));
  }

  private expand(formula: Formula, truth: boolean): boolean {
    const signed = (part: Formula) => (truth ? part : not(part));
    if ("body" in formula) return this.assume(signed(formula.body()));
    if (formula.op === "not") return this.assume(signed(formula));
    if (!("parts" in formula)) return this.record(this.facts, { atom: formula, truth });
    const parts = formula.parts.map(signed);
    if ((formula.op === "all") === truth) return parts.every((part) => this.assume(part));
    const options = parts.filter((part) => this.isPossible(part));
    if (options.length < 2) return options.some((option) => this.assume(option));
    return this.record(this.choices, { formula: signed(formula), options, tried: 0, taken: false });
  }

  private isPossible(formula: Formula): boolean {
    return ((profileOf(formula)?.may ?? this.kind) & this.kind) !== 0;
  }

  private record<Entry>(list: Entry[], entry: Entry): true {
    list.push(entry);
    this.undo.push(() => list.pop());
    return true;
  }
}
