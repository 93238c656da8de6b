import type { Json } from "../json/value";
import { among, type Formula, not, TRUE } from "./formula";
import { type Goal, type Literal, sizeBounds, type Tools } from "./goal";
import { bothFailed, firstFound, found, NONE, type None, type Solution, type Unknown, unknown } from "./outcome";

/** A number of the items from an index on that satisfy `value`: a quota asks for that many, a cap allows no more. */
interface Tally {
  readonly from: number;
  readonly amount: number;
  readonly value: Formula;
}

/** What has been asked of each position so far, besides what the facts ask of it. */
type Plan = readonly (Goal | undefined)[];
type Planned = { readonly status: "found"; readonly plan: Plan } | None | Unknown;

const LONGEST = 20_000;

function sortFacts(facts: readonly Literal[]) {
  const positions = new Map<number, Formula[]>();
  const [quotas, caps]: [Tally[], Tally[]] = [[], []];
  let { least, most } = sizeBounds(facts);
  let unique: boolean | undefined;
  /** From here on, the facts treat all positions alike. */
  let tail = 0;
  for (const { atom, truth } of facts) {
    if (atom.op === "unique") unique = truth;
    if (atom.op === "item") {
      positions.set(atom.index, [...(positions.get(atom.index) ?? []), truth ? atom.value : not(atom.value)]);
      if (!truth) least = Math.max(least, atom.index + 1);
      tail = Math.max(tail, atom.index + 1);
    }
    if (atom.op === "count") {
      (truth ? quotas : caps).push({ from: atom.from, amount: truth ? atom.least : atom.least - 1, value: atom.value });
      tail = Math.max(tail, atom.from);
    }
  }
  return { positions, quotas, caps, least, most, unique, tail };
}

/** An array that is no longer than the facts ask for. */
export function buildArray(facts: readonly Literal[], { solve, evaluator }: Tools): Solution {
  const { positions, quotas, caps, least, most, unique, tail } = sortFacts(facts);
  if (least > most) return NONE;
  const limits = caps.filter(({ amount }) => amount > 0);
  const goalAt = (index: number, plan: Plan): Goal => [
    ...(positions.get(index) ?? []),
    ...caps.filter(({ from, amount }) => amount === 0 && from <= index).map(({ value }) => not(value)),
    ...(plan[index] ?? []),
  ];
  const canHave = (index: number) => index < most && solve(goalAt(index, [])).status !== "none";
  for (let index = 0; index < Math.min(least, tail + 1); index++) if (!canHave(index)) return NONE;

  const fill =
    (quota: Tally, ...more: Goal) =>
    (before: Plan): Planned => {
      const plan = [...before];
      const end = Math.max(tail, plan.length) + quota.amount;
      let missing = quota.amount;
      let failure: None | Unknown = NONE;
      for (let index = 0; missing > 0 && index < end && canHave(index); index++) {
        if (index < quota.from) continue;
        const outcome = solve([...goalAt(index, plan), quota.value, ...more]);
        if (outcome.status === "found") {
          plan[index] = [...(plan[index] ?? []), quota.value, ...more];
          missing--;
        } else failure = bothFailed(failure, outcome);
        if (outcome.status !== "found" && index >= Math.max(tail, plan.length)) break;
      }
      return missing > 0 ? failure : { status: "found", plan };
    };

  const repeat = (plan: Plan): Planned => {
    const pairs: [number, number][] = [];
    for (let second = 0; second < Math.max(tail, plan.length) + 2 && canHave(second); second++) {
      for (let first = 0; first < second; first++) pairs.push([first, second]);
    }
    return firstFound(pairs, (pair) => {
      const outcome = solve(pair.flatMap((index) => goalAt(index, plan)));
      if (outcome.status !== "found") return outcome;
      const twinned = [...plan];
      for (const index of pair) twinned[index] = [among([outcome.value])];
      return { status: "found" as const, plan: twinned };
    });
  };

  // Where a quota exceeds a cap, the items in excess must stay out of the cap.
  const excesses = [...quotas, { from: 0, amount: least, value: TRUE }].flatMap((quota) =>
    limits
      .filter((cap) => cap.from <= quota.from && cap.amount < quota.amount)
      .map((cap) => fill({ ...quota, amount: quota.amount - cap.amount }, not(cap.value))),
  );
  const demands = [...excesses, ...quotas.map((quota) => fill(quota)), ...(unique === false ? [repeat] : [])];
  // A demand that can't be met on its own is a proof; one that fails beside the others may only be bad luck.
  if (demands.some((demand) => demand([]).status === "none")) return NONE;
  let plan: Plan = [];
  for (const demand of demands) {
    const planned = demand(plan);
    if (planned.status !== "found") return bothFailed(planned, unknown("items"));
    plan = planned.plan;
  }

  /** Whether a position is left without a value of its own, whichever values the earlier ones get. */
  const runsOut = (index: number, earlier: readonly Json[]) => {
    const isConfined = (at: number, values: readonly Json[]) =>
      solve([...goalAt(at, []), not(among(values))]).status === "none";
    if (tail === 0) return isConfined(index, earlier);
    return isConfined(
      index,
      earlier.filter((value, at) => isConfined(at, [value])),
    );
  };

  const items: Json[] = [];
  let size = 1;
  for (let index = 0; index < Math.max(least, plan.length); index++) {
    if (index > LONGEST) return unknown("too-large");
    const full = limits.filter(
      (cap) => items.slice(cap.from).filter((item) => evaluator.holds(cap.value, item)).length >= cap.amount,
    );
    const outcome = solve([
      ...goalAt(index, plan),
      ...full.map(({ value }) => not(value)),
      unique ? not(among(items)) : TRUE,
    ]);
    if (outcome.status === "unknown") return outcome;
    if (outcome.status === "none") return unique && index < least && runsOut(index, items) ? NONE : unknown("items");
    items.push(outcome.value);
    size += outcome.size;
  }
  return found(items, size);
}
