import { type Json, typeOf } from "../json/value";
import { distinct } from "../json/value-set";
import type { Schema } from "../schema/schema";
import { nearest } from "../suggest";
import type { ValuePlace } from "../validate/value-place";
import { areAlike, type Expectation, expectationAt, expecting, type Failure } from "./failure";
import { type Attempt, likeliest } from "./rate-branches";

/** What to report for a union that a value fits nowhere, and the branch that was meant where that is clear. */
export function chooseBranch(
  schema: Schema,
  place: ValuePlace,
  attempts: readonly Attempt[],
): { branch?: Schema; failures: readonly Failure[] } {
  const possible = attempts.filter(
    ({ failures }) => !failures.some((each) => each.place === place && each.cause.code === "forbidden"),
  );
  const rightKind = possible.filter(({ failures }) => !expectationAt(place, failures));
  if (possible.length === 0) return { failures: attempts[0]?.failures ?? [] };
  if (rightKind.length === 0 || isUnlisted(place, possible, rightKind))
    return { failures: [widened(place, schema, possible)] };

  const [best, ...rivals] = likeliest(schema, place, rightKind);
  if (!best) return { failures: [] };

  // A discriminator that is wrong could have had any branch's value.
  const tags = best.wrongTags.map((name) => place.child(name));
  const widen = (failure: Failure, among: readonly Attempt[]) =>
    failure.cause.code === "expected"
      ? widened(failure.place, schema, tags.includes(failure.place) ? rightKind : among, failure)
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
    const tagsFirst = shared.toSorted((a, b) => Number(tags.includes(b.place)) - Number(tags.includes(a.place)));
    const failures = tagsFirst.map((failure) => widen(failure, [best, ...rivals]));
    return rivals.length > 0 ? { failures } : { branch: best.branch, failures };
  }
  return requiredChoice(schema, place, [best, ...rivals]) ?? best;
}

/** One failure that names all that the attempts wanted at `place`. */
function widened(place: ValuePlace, schema: Schema, attempts: readonly Attempt[], original?: Failure): Failure {
  const wanted = attempts.flatMap(({ failures }) => expectationAt(place, failures) ?? patternAt(place, failures) ?? []);
  if (original && wanted.length <= 1) return original;
  const cause = expecting({
    types: [...new Set(wanted.flatMap(({ types }) => types))],
    values: distinct(wanted.flatMap(({ values }) => values)),
    patterns: [...new Set(wanted.flatMap(({ patterns }) => patterns))],
  });
  return { cause, place, schema };
}

function patternAt(place: ValuePlace, failures: readonly Failure[]): Expectation | undefined {
  const { cause } = failures.find((failure) => failure.place === place && failure.cause.code === "pattern") ?? {};
  return cause?.code === "pattern" ? expecting({ patterns: [cause.pattern] }) : undefined;
}

/** A text that misses a list of texts is told so, even if another branch takes texts of some pattern. */
function isUnlisted(place: ValuePlace, all: readonly Attempt[], rightKind: readonly Attempt[]): boolean {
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

/** Branches that each lack only some properties become one choice between those. */
function requiredChoice(
  schema: Schema,
  place: ValuePlace,
  attempts: readonly Attempt[],
): { failures: Failure[] } | undefined {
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
    ? { failures: [{ cause: { code: "required-choice", choices: unique }, place, schema }] }
    : undefined;
}
