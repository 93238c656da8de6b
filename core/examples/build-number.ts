import Big from "big.js";
import { KIND, kindOf } from "./kinds";
import { found, NONE, type Outcome, unknown } from "./outcome";
import { excludedValues, type Fact, meetsFacts, type Tools } from "./problem";

const TRIES = 60;
const FINE_STEPS = [0.5, 0.1, 0.01, 1e-3, 1e-4, 1e-6, 1e-9, 1e-12].map((step) => new Big(step));

function leastCommonMultiple(a: Big, b: Big): Big {
  let [divisor, rest] = [a, b];
  while (!rest.eq(0)) [divisor, rest] = [rest, divisor.mod(rest)];
  return a.div(divisor).times(b);
}

/** An integer or a fraction, as near to 1 as the facts allow. The arithmetic is decimal, as the validator's is. */
export function buildNumber(kind: number, facts: readonly Fact[], { judge, budget }: Tools): Outcome {
  let [low, high] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  const divisors = kind === KIND.integer ? [new Big(1)] : [];
  const nonDivisors = kind === KIND.integer ? [] : [new Big(1)];
  for (const { atom, truth } of facts) {
    if (atom.op === "multiple") (truth ? divisors : nonDivisors).push(new Big(atom.of));
    else if (atom.op === "minimum" && truth) low = Math.max(low, atom.limit);
    else if (atom.op === "minimum") high = Math.min(high, atom.limit);
  }
  const fits = (value: number) => Number.isFinite(value) && kindOf(value) === kind && meetsFacts(facts, value, judge);
  if (low >= high) return fits(low) ? found(low) : NONE;

  const tries = TRIES + excludedValues(facts).length;
  const origin = new Big(Math.min(Math.max(1, low), high));
  /** Walks the multiples of `step` outwards. It gives `none` if it has seen every one between the bounds. */
  const walk = (step: Big): Outcome => {
    const start = origin.minus(origin.mod(step));
    let exact = true;
    for (let distance = 0; distance < tries; distance++) {
      budget.spend(4);
      const [above, below] = [start.plus(step.times(distance)), start.minus(step.times(distance))];
      for (const candidate of [above, below]) {
        const value = Number(candidate);
        if (fits(value)) return found(value + 0);
        exact &&= Number.isFinite(value) && candidate.eq(value);
      }
      if (exact && Number(above) >= high && Number(below) <= low) return NONE;
    }
    return unknown("numbers");
  };

  if (divisors.length > 0) {
    const step = divisors.reduce(leastCommonMultiple);
    if (nonDivisors.some((other) => step.mod(other).eq(0))) return NONE;
    const outcome = walk(step);
    if (outcome.status !== "unknown") return outcome;
  } else {
    for (const step of FINE_STEPS) {
      const outcome = walk(step);
      if (outcome.status === "found") return outcome;
    }
  }
  // Steps of one are lost on very large numbers, and the finest step is too coarse for very close bounds.
  const value = [low, high, low * 2, high * 2, (low + high) / 2].find(fits);
  return value === undefined ? unknown("numbers") : found(value);
}
