import { type Json, jsonEqual, member, typeOf } from "../json/value";
import { areAlike, type Expectation, expecting, type Failure, subjectOf } from "./failure";
import { distinct, outlookOf } from "./outlook";
import { namesOf, type Place } from "./place";
import { nearest } from "./suggest";
import type { Unit } from "./unit";

interface Attempt {
  readonly branch: Unit;
  readonly failures: readonly Failure[];
}

/** What to report for a union that a value fits nowhere, and the branch that was meant where that is clear. */
export function chooseBranch(
  unit: Unit,
  place: Place,
  attempts: readonly Attempt[],
): { branch?: Unit; failures: readonly Failure[] } {
  const possible = attempts.filter(
    ({ failures }) => !failures.some((each) => each.place === place && each.cause.code === "forbidden"),
  );
  const rightKind = possible.filter(({ failures }) => !expectationAt(place, failures));
  if (possible.length === 0) return { failures: attempts[0]?.failures ?? [] };
  if (rightKind.length === 0 || isUnlisted(place, possible, rightKind))
    return { failures: [widened(place, unit, possible)] };

  const discriminators = discriminatorsOf(place.value, rightKind);
  const rated = rightKind.map((attempt) => ({ ...attempt, ...rate(attempt, place, discriminators) }));
  const lowest = Math.min(...rated.map(({ cost }) => cost));
  const [best, ...rivals] = rated.filter(({ cost }) => cost === lowest).sort((a, b) => reach(b) - reach(a));
  if (!best) return { failures: [] };

  // A discriminator that is wrong could have had any branch's value.
  const tags = best.wrongTags.map((name) => place.child(name));
  const widen = (failure: Failure, among: readonly Attempt[]) =>
    failure.cause.code === "expected"
      ? widened(failure.place, unit, tags.includes(failure.place) ? rightKind : among, failure)
      : failure;
  const sharedBy = (others: readonly Attempt[]) =>
    best.failures.filter(
      (failure) =>
        tags.includes(failure.place) ||
        others.every(({ failures }) => failures.some((other) => areAlike(failure, other))),
    );

  if (best.isGuess) return { failures: sharedBy(rightKind).map((failure) => widen(failure, rightKind)) };
  const shared = sharedBy(rivals);
  if (shared.length > 0) {
    const failures = shared.map((failure) => widen(failure, [best, ...rivals]));
    return rivals.length > 0 ? { failures } : { branch: best.branch, failures };
  }
  return requiredChoice(unit, place, [best, ...rivals]) ?? best;
}

function expectationAt(place: Place, failures: readonly Failure[]): Expectation | undefined {
  const all = failures.flatMap(({ cause, ofName, place: at }) =>
    at === place && !ofName && cause.code === "expected" ? cause : [],
  );
  return all.find(({ values }) => values.length > 0) ?? all[0];
}

/** One failure that names all that the attempts wanted at `place`. */
function widened(place: Place, unit: Unit, attempts: readonly Attempt[], original?: Failure): Failure {
  const wanted = attempts.flatMap(({ failures }) => expectationAt(place, failures) ?? patternAt(place, failures) ?? []);
  if (original && wanted.length <= 1) return original;
  const cause = expecting({
    types: [...new Set(wanted.flatMap(({ types }) => types))],
    values: distinct(wanted.flatMap(({ values }) => values)),
    patterns: [...new Set(wanted.flatMap(({ patterns }) => patterns))],
  });
  return { cause, place, unit };
}

function patternAt(place: Place, failures: readonly Failure[]): Expectation | undefined {
  const { cause } = failures.find((failure) => failure.place === place && failure.cause.code === "pattern") ?? {};
  return cause?.code === "pattern" ? expecting({ patterns: [cause.pattern] }) : undefined;
}

/** A text that misses a list of texts is told so, even if another branch takes texts of some pattern. */
function isUnlisted(place: Place, all: readonly Attempt[], rightKind: readonly Attempt[]): boolean {
  const { value } = place;
  const listed = all.flatMap(({ failures }) => expectationAt(place, failures)?.values ?? []);
  if (typeof value !== "string" || !listed.some((each) => typeOf(each) === "string")) return false;
  return isNearMiss(value, listed) || rightKind.every(({ failures }) => patternAt(place, failures));
}

function isNearMiss(value: Json | undefined, listed: readonly Json[]): boolean {
  return (
    typeof value === "string" &&
    nearest(
      value,
      listed.filter((each) => typeof each === "string"),
    ) !== undefined
  );
}

/** The value's properties that tell branches apart, each with the listed value that it is or comes closest to. */
function discriminatorsOf(value: Json, attempts: readonly Attempt[]): Map<string, Json | undefined> {
  const discriminators = new Map<string, Json | undefined>();
  for (const name of namesOf(value)) {
    const lists = attempts.map(({ branch }) => outlookOf(branch).tags.get(name)).filter((list) => list !== undefined);
    const all = distinct(lists.flat());
    const differ = lists.some((list) => list.length < all.length);
    if (!differ && !(all.length === 1 && lists.length < attempts.length)) continue;
    const written = member(value, name);
    const texts = all.filter((each) => typeof each === "string");
    const exact = all.find((each) => jsonEqual(each, written));
    discriminators.set(name, exact === undefined && typeof written === "string" ? nearest(written, texts) : exact);
  }
  return discriminators;
}

/** What it would take to believe that this branch was meant. The lowest cost wins. */
function rate({ branch, failures }: Attempt, place: Place, discriminators: ReadonlyMap<string, Json | undefined>) {
  const { names, tags } = outlookOf(branch);
  const own = [...discriminators].filter(([name]) => tags.has(name));
  const matches = own.filter(([name, meant]) => tags.get(name)?.some((each) => jsonEqual(each, meant))).length;
  const contradictions = own.length - matches;
  const wrongTags = own.map(([name]) => name).filter((name) => expectationAt(place.child(name), failures));
  // However much is wrong inside one property, it is one property that is wrong.
  const subjects = new Set(failures.map((failure) => subjectOf(failure, place) ?? failure));
  const recognised = namesOf(place.value).filter((name) => names.has(name)).length;
  const cost = subjects.size - recognised + 1.5 * contradictions - (contradictions > 0 ? 1 : 100) * matches;
  return { cost, wrongTags, isGuess: contradictions > 0 };
}

/** How far the value got before it failed. */
function reach({ failures }: Attempt): number {
  return Math.max(
    0,
    ...failures.map(({ place, cause }) => place.depth - (cause.code === "additionalProperties" ? 1 : 0)),
  );
}

/** Branches that each lack only some properties become one choice between those. */
function requiredChoice(unit: Unit, place: Place, attempts: readonly Attempt[]): { failures: Failure[] } | undefined {
  const choices: (readonly string[])[] = [];
  for (const { failures } of attempts) {
    const [first] = failures;
    const names = failures.flatMap(({ cause, place: at }) =>
      at === place && cause.code === "required" ? cause.property : [],
    );
    if (failures.length === 1 && first?.place === place && first.cause.code === "required-choice")
      choices.push(...first.cause.choices);
    else if (names.length === failures.length) choices.push([...new Set(names)]);
    else return undefined;
  }
  const unique = [...new Map(choices.map((names) => [JSON.stringify(names), names])).values()];
  return unique.length > 1
    ? { failures: [{ cause: { code: "required-choice", choices: unique }, place, unit }] }
    : undefined;
}
