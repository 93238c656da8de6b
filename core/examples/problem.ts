import type { Json } from "../json/value";
import type { Budget } from "./budget";
import type { Atom, Formula } from "./formula";
import type { Judge } from "./judge";
import type { Outcome } from "./outcome";

/** Formulas that one value must satisfy together. */
export type Goal = readonly Formula[];

/** An atom that must hold, or must not. */
export interface Fact {
  readonly atom: Atom & Formula;
  readonly truth: boolean;
}

/** What a search lends to the code that builds one value. */
export interface Tools {
  readonly budget: Budget;
  readonly judge: Judge;
  /** Searches for a part of the value: an item, or a property's name or value. */
  solve(goal: Goal): Outcome;
}

export function meetsFacts(facts: readonly Fact[], value: Json, judge: Judge): boolean {
  return facts.every(({ atom, truth }) => judge.holds(atom, value) === truth);
}

/** The bounds on the number of characters, items or properties. */
export function sizeBounds(facts: readonly Fact[]): { least: number; most: number } {
  let [least, most] = [0, Number.POSITIVE_INFINITY];
  for (const { atom, truth } of facts) {
    if (atom.op !== "size") continue;
    if (truth) least = Math.max(least, atom.least);
    else most = Math.min(most, atom.least - 1);
  }
  return { least, most };
}

/** The values that are ruled out one by one. */
export function excludedValues(facts: readonly Fact[]): Json[] {
  return facts.flatMap(({ atom, truth }) => (atom.op === "enum" && !truth ? atom.values.values : []));
}
