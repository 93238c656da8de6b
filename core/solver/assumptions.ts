import { entryOf } from "../memoized";
import type { Budget } from "./budget";
import { bare, type Formula, not } from "./formula";
import type { Literal } from "./goal";
import { profileOf } from "./profile";
import { areSame, fingerprint } from "./sameness";

/** A set of the decisions on the current branch, one bit for each. */
export type Decisions = bigint;

export interface TracedFact extends Literal {
  readonly because: Decisions;
}

/** A formula that holds if one of its options does. */
export interface Disjunction {
  readonly formula: Formula;
  readonly options: readonly Formula[];
  readonly because: Decisions;
  /** For each option that has failed on this branch, the decisions that made it fail. */
  readonly failed: Decisions[];
  taken: boolean;
}

/** What is assumed of a value of one kind, broken down into facts and open choices. It can be taken back. */
export class Assumptions {
  readonly facts: TracedFact[] = [];
  readonly choices: Disjunction[] = [];
  /** By property name; the rules for all names stand under null. */
  private readonly byName = new Map<string | null, TracedFact[]>();
  private readonly byFingerprint = new Map<number, { formula: Formula; truth: boolean; because: Decisions }[]>();
  private readonly trail: unknown[][] = [];

  constructor(
    private readonly kind: number,
    private readonly budget: Budget,
  ) {}

  /** Runs `work`, and then takes back all that it recorded. */
  temporarily<Result>(work: () => Result): Result {
    const before = this.trail.length;
    const result = this.budget.nested(work);
    while (this.trail.length > before) this.trail.pop()?.pop();
    return result;
  }

  record<Entry>(list: Entry[], entry: Entry): void {
    list.push(entry);
    this.trail.push(list);
  }

  factsAbout(name: string): TracedFact[] {
    return [...(this.byName.get(name) ?? []), ...(this.byName.get(null) ?? [])];
  }

  /** On a contradiction, gives the decisions that led to it. */
  assume(formulas: readonly Formula[], because: Decisions): Decisions | undefined {
    for (const formula of formulas) {
      const conflict = this.budget.nested(() => this.assumeOne(bare(formula), because));
      if (conflict !== undefined) return conflict;
    }
    return undefined;
  }

  private assumeOne(literal: Formula, because: Decisions): Decisions | undefined {
    if ((profileOf(literal)?.must ?? 0) & this.kind) return undefined;
    if (!this.isPossible(literal)) return because;
    const truth = literal.op !== "not";
    const formula = truth ? literal : not(literal);
    const alike = listAt(this.byFingerprint, fingerprint(formula));
    const opposite = alike.find((other) => other.truth !== truth && areSame(other.formula, formula));
    if (opposite) return because | opposite.because;
    if (alike.some((other) => other.formula === formula)) return undefined;
    this.record(alike, { formula, truth, because });

    const signed = (part: Formula) => (truth ? part : not(part));
    if ("body" in formula) return this.assume([signed(formula.body())], because);
    if ("parts" in formula) {
      const parts = formula.parts.map(signed);
      if ((formula.op === "all") === truth) return this.assume(parts, because);
      const options = parts.filter((part) => this.isPossible(part));
      if (options.length < 2) return options.length === 0 ? because : this.assume(options, because);
      this.record(this.choices, { formula: literal, options, because, failed: [], taken: false });
    } else if (formula.op !== "not") this.addFact({ atom: formula, truth, because });
    return undefined;
  }

  private addFact(fact: TracedFact): void {
    const { atom, truth } = fact;
    this.record(this.facts, fact);
    if (atom.op === "property" || atom.op === "has") this.record(listAt(this.byName, atom.name), fact);
    if (atom.op === "every" && truth) this.record(listAt(this.byName, null), fact);
  }

  private isPossible(formula: Formula): boolean {
    return ((profileOf(formula)?.may ?? this.kind) & this.kind) !== 0;
  }
}

function listAt<Key, Entry>(lists: Map<Key, Entry[]>, key: Key): Entry[] {
  return entryOf(lists, key, () => []);
}
