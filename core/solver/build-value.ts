import type { Json } from "../json/value";
import { ValueSet } from "../json/value-set";
import { buildArray } from "./build-array";
import { buildNumber } from "./build-number";
import { buildObject } from "./build-object";
import { buildString } from "./build-string";
import { excludedValues, type Literal, meetsFacts, type Tools } from "./goal";
import { KIND, kindOf } from "./kinds";
import { found, NONE, type Solution, unknown } from "./outcome";

/** A value of one kind that meets all facts. */
export function buildValue(kind: number, facts: readonly Literal[], tools: Tools): Solution {
  tools.budget.spend(facts.length);
  const clear = facts.filter(({ atom }) => atom.op !== "opaque");
  const outcome = buildClear(kind, clear, tools);
  if (outcome.status === "none") return outcome;
  for (const { atom } of facts) if (atom.op === "opaque") return { status: "unknown", reason: atom.reason };
  return outcome;
}

function buildClear(kind: number, facts: readonly Literal[], tools: Tools): Solution {
  const listed = listedValues(kind, facts);
  if (listed) {
    const excluded = new ValueSet(listed.length > 2 ? excludedValues(facts) : []);
    tools.budget.spend((listed.length + excluded.values.length) >> 3);
    const candidates = listed.filter((candidate) => kindOf(candidate) === kind && !excluded.has(candidate));
    const value = candidates.find((candidate) => meetsFacts(facts, candidate, tools.evaluator));
    return value === undefined ? NONE : found(value);
  }
  if (kind === KIND.string) return buildString(facts, tools);
  if (kind !== KIND.object && kind !== KIND.array) return buildNumber(kind, facts, tools);
  const outcome = kind === KIND.object ? buildObject(facts, tools) : buildArray(facts, tools);
  // Those two meet one demand after another, and a later step can undo an earlier one.
  if (outcome.status !== "found" || meetsFacts(facts, outcome.value, tools.evaluator)) return outcome;
  return unknown(kind === KIND.object ? "properties" : "items");
}

/** All the candidates that there are, where they can be listed. */
function listedValues(kind: number, facts: readonly Literal[]): readonly Json[] | undefined {
  for (const { atom, truth } of facts) if (atom.op === "enum" && truth) return atom.values.values;
  if (kind === KIND.boolean) return [true, false];
  return kind === KIND.null ? [null] : undefined;
}
