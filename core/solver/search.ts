import type { Json } from "../json/value";
import { withinStack } from "../within-stack";
import { Budget, BudgetSpent } from "./budget";
import { bare, type Formula, not, TRUE } from "./formula";
import { FormulaEvaluator } from "./formula-evaluator";
import type { Goal } from "./goal";
import { EVERY_KIND, KIND } from "./kinds";
import { firstFound, isTooDeep, NONE, type Solution, type Unknown, unknown } from "./outcome";
import { profileOf } from "./profile";
import { areSame } from "./sameness";
import { Tableau } from "./tableau";

/** How deep a value may nest in each round. Starting shallow gives small values, and finds a near one before a far one. */
const ROUNDS = [2, 4, 8, 16, 100];

/** Finds values for goals, or proves that there are none. Its goals share one budget and what was learnt. */
export class Search {
  private readonly evaluator: FormulaEvaluator;
  private readonly budget: Budget;
  private readonly solved = new Map<string, { outcome: Solution; room: number }>();
  /** The goals in progress, and whether a proof has leant on each having no value. */
  private readonly open = new Map<string, boolean>();
  private readonly proofs: string[] = [];

  constructor(steps: number) {
    this.budget = new Budget(steps);
    this.evaluator = new FormulaEvaluator(this.budget);
  }

  find(goal: Goal): Solution {
    return this.withinBudget(() => {
      let outcome: Solution = NONE;
      for (const room of ROUNDS) {
        outcome = this.solve(goal, room);
        if (!isTooDeep(outcome)) break;
      }
      return outcome;
    });
  }

  /** False too where it can't be told. */
  satisfies(formula: Formula, value: Json): boolean {
    return this.withinBudget(() => this.evaluator.holds(formula, value)) === true;
  }

  private withinBudget<Result>(work: () => Result): Result | Unknown {
    try {
      // The budget bounds our own recursion, but not that of the libraries that read patterns.
      const result = withinStack(work);
      if (result !== undefined) return result;
    } catch (error) {
      if (!(error instanceof BudgetSpent)) throw error;
    }
    this.open.clear();
    this.solved.clear();
    return unknown("budget");
  }

  private solve(given: Goal, room: number): Solution {
    this.budget.spend(given.length + 1);
    const goal = [...new Set(given.map(bare))].filter((formula) => formula !== TRUE);
    const key = goal
      .map(({ id }) => id)
      .sort()
      .join();
    const known = this.solved.get(key);
    if (known && (known.room >= room || !isTooDeep(known.outcome))) return known.outcome;
    // Values are finite, so the smallest value for a goal has no part that meets the same goal.
    if (this.open.has(key)) {
      this.open.set(key, true);
      return NONE;
    }
    const proofsBefore = this.proofs.length;
    this.open.set(key, false);
    const outcome = this.solveByKind(goal, room);
    if (outcome.status === "none") this.proofs.push(key);
    else if (this.open.get(key)) for (const proof of this.proofs.splice(proofsBefore)) this.solved.delete(proof);
    this.open.delete(key);
    this.solved.set(key, { outcome, room });
    return outcome;
  }

  private solveByKind(goal: readonly Formula[], room: number): Solution {
    const contradicts = (formula: Formula) =>
      formula.op === "not" && goal.some((other) => areSame(other, not(formula)));
    if (goal.some(contradicts)) return NONE;
    const profiles = goal.map((formula) => profileOf(formula));
    const possible = profiles.reduce((kinds, profile) => kinds & (profile?.may ?? EVERY_KIND), EVERY_KIND);
    if (!possible) return NONE;
    if (profiles.includes(undefined)) return unknown("loop");
    if (room < 0) return unknown("too-deep");
    const expected = profiles.map((profile) => (profile?.about ?? 0) & possible).find(Boolean) ?? 0;
    const kinds = [expected, possible & ~expected].flatMap((set) => Object.values(KIND).filter((kind) => set & kind));
    const tools = { budget: this.budget, evaluator: this.evaluator, solve: (part: Goal) => this.solve(part, room - 1) };
    return firstFound(kinds, (kind) => new Tableau(kind, tools).solve(goal));
  }
}
