import { compareNumbers, isMultiple, isNumber } from "../json/number";
import { isArray, isObject, isScalar, type Json, member } from "../json/value";
import { distinct } from "../json/value-set";
import { entryOf } from "../memoized";
import { matches } from "../patterns/run-automaton";
import { measure } from "../validate/assertion-holds";
import { hasFormat } from "../validate/formats";
import type { Budget } from "./budget";
import { type Atom, bare, type Formula } from "./formula";
import { kindOf } from "./kinds";
import { profileOf } from "./profile";

/** Null where an opaque formula decides. */
export type Truth = boolean | null;

function negate(truth: Truth): Truth {
  return truth === null ? null : !truth;
}

function atLeast<Item>(least: number, items: readonly Item[], test: (item: Item) => Truth): Truth {
  let [sure, possible] = [0, items.length];
  for (const item of items) {
    if (sure >= least || possible < least) break;
    const truth = test(item);
    if (truth) sure++;
    else if (truth === false) possible--;
  }
  return sure >= least || (possible < least ? false : null);
}

/** Tells the search which formulas a candidate meets. Whatever is reported has passed the validator as well. */
export class FormulaEvaluator {
  private readonly known = new Map<Json, Map<Formula, Truth>>();

  constructor(private readonly budget: Budget) {}

  holds(given: Formula, value: Json): Truth {
    this.budget.spend();
    const formula = bare(given);
    const profile = profileOf(formula);
    if (!profile) return null;
    const kind = kindOf(value);
    if (profile.must & kind) return true;
    if (!(profile.may & kind)) return false;
    if (formula.op === "not") return negate(this.holds(formula.part, value));
    if (!("parts" in formula || "body" in formula)) return this.atomHolds(formula, value);
    const truths = entryOf(this.known, value, () => new Map());
    let truth = truths.get(formula);
    if (truth === undefined) {
      truth = this.budget.nested(() =>
        "body" in formula
          ? this.holds(formula.body(), value)
          : atLeast(formula.op === "all" ? formula.parts.length : 1, formula.parts, (part) => this.holds(part, value)),
      );
      truths.set(formula, truth);
    }
    return truth;
  }

  private below(formula: Formula, part: Json | undefined): Truth {
    return part === undefined || this.budget.nested(() => this.holds(formula, part));
  }

  /** The value is of the kind that the atom speaks of. */
  private atomHolds(atom: Atom, value: Json): Truth {
    const items = isArray(value) ? value : [];
    switch (atom.op) {
      case "kinds":
        return true;
      case "opaque":
        return null;
      case "enum":
        return isScalar(value) && atom.values.has(value);
      case "minimum":
        return isNumber(value) && Math.sign(compareNumbers(value, atom.limit)) >= Number(atom.exclusive);
      case "multiple":
        return isNumber(value) && isMultiple(value, atom.of);
      case "size":
        return Number(measure(value)) >= atom.least;
      case "pattern":
        this.budget.spend(String(value).length >> 1);
        return matches(atom.regExp, String(value));
      case "format":
        return hasFormat(String(value), atom.name) ?? null;
      case "has":
        return member(value, atom.name) !== undefined;
      case "property":
        return this.below(atom.value, member(value, atom.name));
      case "every": {
        const members = isObject(value) ? Object.entries(value) : [];
        return atLeast(members.length, members, ([name, part]) => {
          const applies = this.holds(atom.names, name);
          const met = applies === false || this.below(atom.value, part);
          return met || applies ? met : null;
        });
      }
      case "item":
        return this.below(atom.value, items[atom.index]);
      case "count":
        return atLeast(atom.least, items.slice(atom.from), (part) => this.below(atom.value, part));
      case "unique":
        this.budget.spend(items.length);
        return distinct(items).length === items.length;
    }
  }
}
