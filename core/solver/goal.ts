import type { Json } from "../json/value";
import type { Budget } from "./budget";
import type { Atom, Formula } from "./formula";
import type { FormulaEvaluator } from "./formula-evaluator";
import type { Solution } from "./outcome";

/** Formulas that one value must satisfy together. */
export type Goal = readonly Formula[];

/** An atom that must hold, or must not. */
export interface Literal {
  readonly atom: Atom & Formula;
  readonly truth: boolean;
}

/** What a search lends to the code that builds one value. */
export interface Tools {
  readonly budget: Budget;
  readonly evaluator: FormulaEvaluator;
  /** Searches for a part of the value: an item, or a property's name or value. */
  solve(goal: Goal): Solution;
}

export function meetsFacts(facts: readonly Literal[], value: Json, evaluator: FormulaEvaluator): boolean {
  return facts.every(({ atom, truth }) => evaluator.holds(atom, value) === truth);
}

/** The bounds on the number of characters, items or properties. */
export function sizeBounds(facts: readonly Literal[]): { least: number; most: number } {
  let [least, most] = [0, Number.POSITIVE_INFINITY];
  for (const { atom, truth } of facts) {
    if (atom.op !== "size") continue;
    if (truth) least = Math.max(least, atom.least);
    else most = Math.min(most, atom.least - 1);
  }
  return { least, most };
}

/** The values that are ruled out one by one. */
export function excludedValues(facts: readonly Literal[]): Json[] {
  return facts.flatMap(({ atom, truth }) => (atom.op === "enum" && !truth ? atom.values.values : []));
}
