import type { Json } from "../json/value";
import type { Assertion, Obstacle, Unit } from "../schema/unit";
import { withinStack } from "../within-stack";
import { hasUnevaluated } from "./applied";
import { assertionHolds } from "./assertion-holds";
import { evaluate } from "./evaluate";

export type Check = (value: Json, run: Run) => boolean;

/** The evaluation of one value. It remembers outcomes, so that neither a fan-out nor explaining repeats work. */
export class Run {
  /** The first thing that stood in the way of a verdict. */
  blocked: { readonly obstacle: Obstacle; readonly unit: Unit } | undefined;
  private readonly outcomes = new Map<Unit, Map<Json, boolean | "pending">>();

  /** What `compiled` has no check for is evaluated directly. */
  constructor(private readonly compiled?: (unit: Unit) => Check | undefined) {}

  /** Null where there is no verdict, and then `blocked` says why. */
  verdict(unit: Unit, value: Json): boolean | null {
    const valid = withinStack(() => this.accepts(unit, value)) ?? this.giveUp({ code: "too-deep" }, unit);
    return this.blocked ? null : valid;
  }

  accepts(unit: Unit, value: Json): boolean {
    const check = this.compiled?.(unit);
    // An unevaluated keyword asks about its subschemas a second time.
    if (!unit.referenced && !hasUnevaluated(unit.rules))
      return check ? check(value, this) : evaluate(unit, value, this);
    let known = this.outcomes.get(unit);
    if (!known) {
      known = new Map();
      this.outcomes.set(unit, known);
    }
    let outcome = known.get(value);
    if (outcome === "pending") return this.giveUp({ code: "reference-loop" }, unit);
    if (outcome === undefined) {
      known.set(value, "pending");
      outcome = check ? check(value, this) : evaluate(unit, value, this);
      known.set(value, outcome);
    }
    return outcome;
  }

  holds(assertion: Assertion, unit: Unit, value: Json): boolean {
    const outcome = assertionHolds(assertion, value);
    return typeof outcome === "boolean" ? outcome : this.giveUp(outcome, unit);
  }

  /** Notes the obstacle and lets the value pass, so that it causes no faults of its own. */
  private giveUp(obstacle: Obstacle, unit: Unit): true {
    this.blocked ??= { obstacle, unit };
    return true;
  }
}
