import { member, typeOf } from "../json/value";
import { distinct } from "../json/value-set";
import type { Schema } from "../schema/schema";
import type { ValuePlace } from "../validate/value-place";
import { type FaultCandidate, isAbout, type Premise } from "./candidate";
import { found } from "./excerpt";
import type { Fault } from "./fault";
import { LEVELS_IN_VIEW, objectSummaryOf } from "./object-summary";

export function premiseOf(tests: readonly Schema[], place: ValuePlace): Premise {
  const summaries = tests.map(objectSummaryOf);
  return {
    place,
    names: summaries.flatMap(({ names }) => [...names.keys()]),
    inspected: summaries.flatMap(({ described }) => [...described.keys()]),
  };
}

/** The nearest conditions come first, and only those are kept. */
export function dependingOn(premise: Premise, candidates: readonly FaultCandidate[]): FaultCandidate[] {
  return candidates.map((candidate) => {
    const { premises = [] } = candidate;
    return premises.length < LEVELS_IN_VIEW ? { ...candidate, premises: [...premises, premise] } : candidate;
  });
}

/** Where an `else` lists values for the property that its `if` tested, the values of that test would do as well. */
export function offering(test: Schema, object: ValuePlace, candidate: FaultCandidate): FaultCandidate {
  const { cause, place } = candidate;
  const tested = place.parent === object ? objectSummaryOf(test).tags.get(`${place.key}`) : undefined;
  if (!tested || cause.code !== "expected" || cause.values.length === 0) return candidate;
  const values = distinct([...tested.filter((value) => value !== place.value), ...cause.values]);
  return { ...candidate, cause: { ...cause, values } };
}

/** Whether a condition looked at the property that `other` finds missing or wrong, and so took a turn that nobody meant. */
export function restsOn(candidate: FaultCandidate, other: FaultCandidate): boolean {
  if (other.cause.code !== "required" && other.cause.code !== "expected") return false;
  return (candidate.premises ?? []).some(({ place, names, inspected }) => {
    const suspects = other.cause.code === "required" ? names : inspected;
    const about = (each: FaultCandidate) => suspects.some((name) => isAbout(each, place, name));
    return about(other) && (!about(candidate) || !other.premises);
  });
}

/** The nearest condition, where it is close by and can be told in a few words. */
export function reasonsFor(candidate: FaultCandidate): Fault["when"] {
  const [premise] = candidate.premises ?? [];
  if (!premise || candidate.cause.code === "oneOf" || premise.names.length === 0 || premise.names.length > 2)
    return undefined;
  const { place, names, inspected } = premise;
  if (candidate.place.depth > place.depth + 1 || names.some((name) => isAbout(candidate, place, name)))
    return undefined;
  const reasons = names.map((property) => {
    const value = member(place.value, property);
    if (value === undefined) return { property };
    return { property, found: inspected.includes(property) ? found(value) : { type: typeOf(value) } };
  });
  const isUntold = reasons.some((reason) => reason.found && !reason.found.text && inspected.includes(reason.property));
  return isUntold ? undefined : reasons;
}
