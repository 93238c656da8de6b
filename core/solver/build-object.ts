import { entryOf } from "../memoized";
import { among, type Formula, not, ofKind, TRUE } from "./formula";
import { type Goal, type Literal, sizeBounds, type Tools } from "./goal";
import { KIND } from "./kinds";
import {
  bothFailed,
  type Found,
  firstFound,
  found,
  NONE,
  type None,
  type Solution,
  type Unknown,
  unknown,
} from "./outcome";

/** About the properties whose names satisfy `names`: a rule is for all of them, a demand for at least one. */
interface Claim {
  readonly names: Formula;
  readonly value: Formula;
}

interface Member extends Found {
  readonly name: string;
  readonly goal: Goal;
}
type Members = ReadonlyMap<string, Member>;

function sortFacts(facts: readonly Literal[]) {
  const named = new Map<string, Formula[]>();
  const [required, forbidden] = [new Set<string>(), new Set<string>()];
  const [rules, demands]: [Claim[], Claim[]] = [[], []];
  for (const { atom, truth } of facts) {
    if (atom.op === "every") truth ? rules.push(atom) : demands.push({ names: atom.names, value: not(atom.value) });
    if (atom.op !== "has" && atom.op !== "property") continue;
    const goal = entryOf(named, atom.name, () => []);
    if (atom.op === "has") (truth ? required : forbidden).add(atom.name);
    else goal.push(truth ? atom.value : not(atom.value));
    if (atom.op === "property" && !truth) required.add(atom.name);
  }
  return { named, required, forbidden, rules, demands, ...sizeBounds(facts) };
}

/** An object with the required properties, and no more others than the facts ask for. */
export function buildObject(facts: readonly Literal[], { solve, evaluator }: Tools): Solution {
  const { named, required, forbidden, rules, demands, least, most } = sortFacts(facts);
  if (Math.max(least, required.size) > most || [...required].some((name) => forbidden.has(name))) return NONE;

  const goalOf = (name: string): Goal => [
    ...(named.get(name) ?? []),
    ...rules.filter(({ names }) => evaluator.holds(names, name)).map(({ value }) => value),
  ];
  const member = (name: string, goal: Goal): Member | None | Unknown => {
    const outcome = solve(goal);
    return outcome.status === "found" ? { ...outcome, name, goal } : outcome;
  };

  /** A property that no fact names. Which rules apply depends on its name, so each rule splits the names in two. */
  const unnamed = (nameGoal: Goal, goal: Goal, [rule, ...others]: readonly Claim[]): Member | None | Unknown => {
    const name = solve(nameGoal);
    if (name.status === "none" || solve(goal).status === "none") return NONE;
    if (!rule) return name.status === "found" ? member(String(name.value), goal) : name;
    return firstFound([true, false], (inside) =>
      inside
        ? unnamed([...nameGoal, rule.names], [...goal, rule.value], others)
        : unnamed([...nameGoal, not(rule.names)], goal, others),
    );
  };

  const meet = (demand: Claim, members: Members, candidates: readonly string[]): Member | None | Unknown => {
    const isFull = new Set([...required, ...members.keys()]).size >= most;
    const attempts = candidates
      .filter((name) => (isFull ? required.has(name) || members.has(name) : !forbidden.has(name)))
      .filter((name) => evaluator.holds(demand.names, name) !== false)
      .map((name) => () => member(name, [...(members.get(name)?.goal ?? goalOf(name)), demand.value]));
    const fresh = () => [ofKind(KIND.string), demand.names, not(among([...named.keys(), ...members.keys()]))];
    if (!isFull) attempts.push(() => unnamed(fresh(), [demand.value], rules));
    return firstFound(attempts, (attempt) => attempt());
  };

  const members = new Map<string, Member>();
  let failure: None | Unknown = NONE;
  for (const name of required) {
    const outcome = member(name, goalOf(name));
    if (outcome.status === "none") return NONE;
    if (outcome.status === "found") members.set(name, outcome);
    else failure = bothFailed(failure, outcome);
  }
  // A demand that can't be met on its own is a proof; one that fails beside the others may only be bad luck.
  const alone = demands.map((demand) => meet(demand, new Map(), [...named.keys()]));
  if (alone.some(({ status }) => status === "none")) return NONE;
  if (failure.status === "unknown") return failure;
  for (const [index, demand] of demands.entries()) {
    const outcome =
      index === 0 && alone[0] ? alone[0] : meet(demand, members, [...new Set([...members.keys(), ...named.keys()])]);
    if (outcome.status !== "found") return bothFailed(outcome, unknown("properties"));
    members.set(outcome.name, outcome);
  }
  while (members.size < least) {
    const unused = [...named.keys()].filter((name) => !members.has(name));
    const outcome = meet({ names: TRUE, value: TRUE }, members, unused);
    if (outcome.status !== "found") return outcome;
    members.set(outcome.name, outcome);
  }
  const parts = [...new Set([...named.keys(), ...members.keys()])].flatMap((name) => members.get(name) ?? []);
  const size = parts.reduce((sum, part) => sum + part.size, 1);
  return found(Object.fromEntries(parts.map(({ name, value }) => [name, value])), size);
}
