/** Thrown through a search when its budget is spent; `Search` turns it into an outcome. */
export class BudgetSpent extends Error {}

const DEEPEST_NESTING = 500;

/** Bounds work in steps and not in time, so that every machine gives the same answer. */
export class Budget {
  private nesting = 0;

  constructor(private steps: number) {}

  spend(steps = 1): void {
    this.steps -= steps;
    if (this.steps < 0) throw new BudgetSpent();
  }

  /** Runs one level of a recursion, well within the call stack. */
  nested<Result>(work: () => Result): Result {
    this.spend();
    if (this.nesting >= DEEPEST_NESTING) throw new BudgetSpent();
    this.nesting++;
    try {
      return work();
    } finally {
      this.nesting--;
    }
  }
}
