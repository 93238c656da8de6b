import type { Json } from "../json/value";

export type DoubtCause =
  | "budget"
  | "too-deep"
  | "too-large"
  | "loop"
  | "reference"
  | "invalid-pattern"
  | "pattern"
  | "format"
  | "numbers"
  | "items"
  | "properties"
  | "unconfirmed";

/** Why a question stayed open. */
export interface Doubt {
  readonly cause: DoubtCause;
  /** The reference, pattern or format in question. */
  readonly detail?: string;
}

export interface Found {
  readonly status: "found";
  readonly value: Json;
  /** About how many values it holds when written out. Parts are shared, so this can far exceed its memory. */
  readonly size: number;
}
export type None = { readonly status: "none" };
export type Unknown = { readonly status: "unknown"; readonly reason: Doubt };

/** What a search for a value gives. `none` is a proof; a search that merely fails gives `unknown`. */
export type Solution = Found | None | Unknown;

export const NONE: None = { status: "none" };

const LARGEST_SIZE = 20_000;

export function found(value: Json, size = 1): Found | Unknown {
  return size > LARGEST_SIZE ? unknown("too-large") : { status: "found", value, size };
}

export function unknown(cause: DoubtCause, detail?: string): Unknown {
  return { status: "unknown", reason: detail === undefined ? { cause } : { cause, detail } };
}

export function isTooDeep(outcome: Solution): boolean {
  return outcome.status === "unknown" && outcome.reason.cause === "too-deep";
}

/** Where two ways both gave no value. `too-deep` goes first, because it asks for another try with more room. */
export function bothFailed(a: None | Unknown, b: None | Unknown): None | Unknown {
  return a.status === "none" || isTooDeep(b) ? b : a;
}

/** The first success among alternatives; `none` only if that is what all of them give. */
export function firstFound<Way, Success extends { readonly status: "found" }>(
  ways: Iterable<Way>,
  attempt: (way: Way) => Success | None | Unknown,
): Success | None | Unknown {
  let failure: None | Unknown = NONE;
  for (const way of ways) {
    const outcome = attempt(way);
    if (outcome.status === "found") return outcome;
    failure = bothFailed(failure, outcome);
  }
  return failure;
}
