import { areAlike, type Failure, subjectOf } from "./failure";
import { restsOn } from "./premises";

const VAGUE = new Set(["oneOf", "not", "contains", "minContains", "minProperties", "maxProperties"]);

/** One failure for each real fault, the likeliest cause first. */
export function rootCauses(failures: readonly Failure[]): Failure[] {
  const rank = ({ cause, premises }: Failure) => (VAGUE.has(cause.code) ? 2 : premises ? 1 : 0);
  const ranked = failures.toSorted((a, b) => rank(a) - rank(b));
  const distinct = ranked.filter(
    (failure) => failure === mostTelling(ranked.filter((other) => areAlike(failure, other))),
  );
  const causes = distinct.filter(
    (failure) => !distinct.some((other) => other !== failure && followsFrom(failure, other)),
  );
  return causes.length > 0 ? causes : distinct;
}

/** A list of values tells more than a type. */
function mostTelling(alike: readonly Failure[]): Failure | undefined {
  return alike.find(({ cause }) => cause.code === "expected" && cause.values.length > 0) ?? alike[0];
}

function followsFrom(failure: Failure, other: Failure): boolean {
  const { cause, place } = failure;
  // Nothing else matters about a value of the wrong kind, or one that shouldn't be there.
  const within = place === other.place || place.keyBelow(other.place) !== undefined;
  if (within && !other.ofName && gravity(other) > (place === other.place ? gravity(failure) : 0)) return true;
  if (restsOn(failure, other)) return true;
  if (cause.code === "oneOf" || cause.code === "minProperties")
    return other.place === place && other.cause.code === "required";
  // A misspelt name is one fault, though it is both unknown and missing.
  const meant =
    other.cause.code === "additionalProperties" && other.place.parent === place ? other.cause.suggestion : undefined;
  if (meant === undefined) return false;
  return cause.code === "required-choice" ? cause.choices.flat().includes(meant) : subjectOf(failure, place) === meant;
}

function gravity({ cause, ofName }: Failure): number {
  if (cause.code === "forbidden" || cause.code === "additionalProperties") return 2;
  return cause.code === "expected" && !ofName ? 1 : 0;
}
