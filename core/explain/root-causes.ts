import { areAlike, type FaultCandidate, subjectOf } from "./candidate";
import { restsOn } from "./premises";

const VAGUE = new Set(["oneOf", "not", "contains", "minContains", "minProperties", "maxProperties"]);

/** One candidate for each real fault, the likeliest cause first. */
export function rootCauses(candidates: readonly FaultCandidate[]): FaultCandidate[] {
  const rank = ({ cause, premises }: FaultCandidate) => (VAGUE.has(cause.code) ? 2 : premises ? 1 : 0);
  const ranked = candidates.toSorted((a, b) => rank(a) - rank(b));
  const distinct = ranked.filter(
    (candidate) => candidate === mostTelling(ranked.filter((other) => areAlike(candidate, other))),
  );
  const causes = distinct.filter(
    (candidate) => !distinct.some((other) => other !== candidate && followsFrom(candidate, other)),
  );
  return causes.length > 0 ? causes : distinct;
}

/** A list of values tells more than a type. */
function mostTelling(alike: readonly FaultCandidate[]): FaultCandidate | undefined {
  return alike.find(({ cause }) => cause.code === "expected" && cause.values.length > 0) ?? alike[0];
}

function followsFrom(candidate: FaultCandidate, other: FaultCandidate): boolean {
  const { cause, place } = candidate;
  // Nothing else matters about a value of the wrong kind, or one that shouldn't be there.
  const within = place === other.place || place.keyBelow(other.place) !== undefined;
  if (within && !other.ofName && gravity(other) > (place === other.place ? gravity(candidate) : 0)) return true;
  if (restsOn(candidate, other)) return true;
  if (cause.code === "oneOf" || cause.code === "minProperties")
    return other.place === place && other.cause.code === "required";
  // A misspelt name is one fault, though it is both unknown and missing.
  const meant =
    other.cause.code === "additionalProperties" && other.place.parent === place ? other.cause.suggestion : undefined;
  if (meant === undefined) return false;
  return cause.code === "required-choice"
    ? cause.choices.flat().includes(meant)
    : subjectOf(candidate, place) === meant;
}

function gravity({ cause, ofName }: FaultCandidate): number {
  if (cause.code === "forbidden" || cause.code === "additionalProperties") return 2;
  return cause.code === "expected" && !ofName ? 1 : 0;
}
