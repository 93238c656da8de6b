import type { Json } from "../json/value";
import type { Obstacle } from "./fault";
import type { Assertion, Unit } from "./unit";

/** What a run needs from the engines. */
export interface Engines {
  check(unit: Unit): (value: Json, run: Run) => boolean;
  checkAssertion(assertion: Assertion, unit: Unit): (value: Json, run: Run) => boolean;
  hasFormat(text: string, format: string): boolean;
}

/** The evaluation of one value. It remembers outcomes, so that neither a fan-out nor explaining repeats work. */
export class Run {
  /** The first thing that stood in the way of a verdict. */
  blocked: { readonly obstacle: Obstacle; readonly unit: Unit } | undefined;
  private readonly outcomes = new Map<Unit, Map<Json, boolean | "pending">>();

  constructor(private readonly engines: Engines) {}

  /** Null where there is no verdict, and then `blocked` says why. */
  verdict(unit: Unit, value: Json): boolean | null {
    const valid = withinStack(() => this.accepts(unit, value)) ?? this.giveUp({ code: "too-deep" }, unit);
    return this.blocked ? null : valid;
  }

  accepts(unit: Unit, value: Json): boolean {
    const check = this.engines.check(unit);
    if (!unit.referenced) return check(value, this);
    let known = this.outcomes.get(unit);
    if (!known) {
      known = new Map();
      this.outcomes.set(unit, known);
    }
    let outcome = known.get(value);
    if (outcome === "pending") return this.giveUp({ code: "reference-loop" }, unit);
    if (outcome === undefined) {
      known.set(value, "pending");
      outcome = check(value, this);
      known.set(value, outcome);
    }
    return outcome;
  }

  holds(assertion: Assertion, unit: Unit, value: Json): boolean {
    return this.engines.checkAssertion(assertion, unit)(value, this);
  }

  hasFormat(text: string, format: string): boolean {
    return this.engines.hasFormat(text, format);
  }

  /** Notes the obstacle and lets the value pass, so that it causes no faults of its own. */
  giveUp(obstacle: Obstacle, unit: Unit): true {
    this.blocked ??= { obstacle, unit };
    return true;
  }
}

/** Undefined where the work overflows the stack, which Firefox calls an `InternalError`. */
export function withinStack<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && (error.name === "RangeError" || error.name === "InternalError")) return undefined;
    throw error;
  }
}
