import Big from "big.js";
import { decimalOf, readNumber } from "../json/number";
import { excludedValues, type Literal, meetsFacts, type Tools } from "./goal";
import { KIND, kindOf } from "./kinds";
import { found, NONE, type Solution, unknown } from "./outcome";

const TRIES = 60;
const MOST_DIGITS = 1000;
const ONE = new Big(1);
const FINE_STEPS = [0.5, 0.1, 0.01, 1e-3, 1e-4, 1e-6, 1e-9, 1e-12].map((step) => new Big(step));

function leastCommonMultiple(a: Big, b: Big): Big {
  let [divisor, rest] = [a, b];
  while (!rest.eq(0)) [divisor, rest] = [rest, divisor.mod(rest)];
  return a.div(divisor).times(b);
}

/** An integer or a fraction, as near to 1 as the facts allow. The arithmetic is decimal, as the validator's is. */
export function buildNumber(kind: number, facts: readonly Literal[], { evaluator, budget }: Tools): Solution {
  let low: Big | undefined;
  let high: Big | undefined;
  const divisors = kind === KIND.integer ? [ONE] : [];
  const nonDivisors = kind === KIND.integer ? [] : [ONE];
  for (const { atom, truth } of facts) {
    if (atom.op !== "multiple" && atom.op !== "minimum") continue;
    const number = decimalOf(atom.op === "multiple" ? atom.of : atom.limit);
    if (Math.abs(number.e) + number.c.length > MOST_DIGITS) return unknown("numbers");
    if (atom.op === "multiple") (truth ? divisors : nonDivisors).push(number);
    else if (truth) low = low?.gt(number) ? low : number;
    else high = high?.lt(number) ? high : number;
  }
  const attempt = (candidate: Big | undefined) => {
    const value = candidate && readNumber(candidate.e < 40 ? candidate.toFixed() : candidate.toString());
    return value !== undefined && kindOf(value) === kind && meetsFacts(facts, value, evaluator)
      ? found(value)
      : undefined;
  };
  if (low && high && low.gte(high)) return attempt(low) ?? NONE;

  const tries = TRIES + excludedValues(facts).length;
  const origin = high?.lt(ONE) ? high : low?.gt(ONE) ? low : ONE;
  // Beside a bound such as 1e308, the next number has hundreds of digits.
  const round = origin.e >= 40 && (attempt(origin) ?? attempt(origin.times(2)));
  if (round) return round;
  /** Walks the multiples of `step` outwards. It gives `none` if it has seen every one between the bounds. */
  const walk = (step: Big): Solution => {
    const start = origin.minus(origin.mod(step));
    for (let distance = 0; distance < tries; distance++) {
      budget.spend(4);
      const [above, below] = [start.plus(step.times(distance)), start.minus(step.times(distance))];
      const outcome = attempt(above) ?? attempt(below);
      if (outcome) return outcome;
      if (high?.lte(above) && low?.gte(below)) return NONE;
    }
    return unknown("numbers");
  };

  if (divisors.length > 0) {
    const step = divisors.reduce(leastCommonMultiple);
    return nonDivisors.some((other) => step.mod(other).eq(0)) ? NONE : walk(step);
  }
  for (const step of FINE_STEPS) {
    const outcome = walk(step);
    if (outcome.status === "found") return outcome;
  }
  // The finest step is too coarse for very close bounds.
  return attempt(low) ?? attempt(high) ?? attempt(high && low?.plus(high).times(0.5)) ?? unknown("numbers");
}
