import type { Assertion, Schema } from "../schema/schema";
import { type Formula, item, itemsFrom, ofKind } from "../solver/formula";
import { KIND } from "../solver/kinds";
import { formulaOf } from "../solver/translate";
import { translateAssertion } from "../solver/translate-assertion";
import { mayBe } from "./conjuncts";
import { haveNoValue } from "./contradiction";
import type { FindingCause } from "./finding";

/** These searches take a step for each character or item that they try, so they need more than others. */
const STEPS = 30_000;

/** An assertion, with the way that a finding quotes it. */
interface Claim {
  readonly formula: Formula;
  readonly text: string;
}

/** A pattern that matches some strings, but none of a length that is allowed. */
export function patternAgainstLength(conjuncts: readonly Schema[]): FindingCause | undefined {
  const bounds = claimsOf(conjuncts, "minLength", "maxLength");
  if (bounds.length === 0 || !mayBe(KIND.string, conjuncts)) return undefined;
  const clash = (...claims: Claim[]) => leaveNone(KIND.string, claims);
  const pattern = claimsOf(conjuncts, "pattern").find((each) => clash(each, ...bounds) && !clash(each));
  if (!pattern || clash(...bounds)) return undefined;
  const alone = bounds.find((bound) => clash(pattern, bound));
  return { code: "pattern-length", pattern: pattern.text, bounds: (alone ? [alone] : bounds).map(({ text }) => text) };
}

/** An array that can only be long enough if it repeats an item. */
export function tooFewDifferentItems(conjuncts: readonly Schema[]): FindingCause | undefined {
  const [unique] = claimsOf(conjuncts, "uniqueItems");
  if (!unique || !mayBe(KIND.array, conjuncts)) return undefined;
  const items = conjuncts.flatMap(({ rules }) => [
    ...rules.prefixItems.map((position, index) => item(index, formulaOf(position))),
    itemsFrom(rules.prefixItems.length, formulaOf(rules.items)),
  ]);
  const clash = (...claims: Claim[]) => leaveNone(KIND.array, claims, items);
  const bound = claimsOf(conjuncts, "minItems").find((each) => clash(each, unique) && !clash(each));
  return bound && { code: "too-few-values", bound: bound.text };
}

function leaveNone(kind: number, claims: readonly Claim[], context: readonly Formula[] = []): boolean {
  return haveNoValue([ofKind(kind), ...claims.map(({ formula }) => formula), ...context], STEPS);
}

function claimsOf(conjuncts: readonly Schema[], ...keywords: Assertion["keyword"][]): Claim[] {
  return conjuncts.flatMap((schema) =>
    schema.rules.assertions
      .filter((assertion) => keywords.includes(assertion.keyword) && !asksForOneItem(assertion))
      .map((assertion) => ({ formula: translateAssertion(assertion, schema), text: quote(assertion) })),
  );
}

/** It is very common, and one item can't repeat another. */
const asksForOneItem = (assertion: Assertion) => assertion.keyword === "minItems" && Number(assertion.limit) <= 1;

function quote(assertion: Assertion): string {
  if (assertion.keyword === "pattern") return assertion.pattern.source;
  return "limit" in assertion ? `${assertion.keyword}: ${assertion.limit}` : assertion.keyword;
}
