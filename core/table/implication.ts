import { REFERENCE_KEYWORDS } from "../dialects/keywords";
import { isObject } from "../json/value";
import type { Schema } from "../schema/schema";
import { hasProperties } from "./members";
import { ANYTHING, type Fork, forked, type Shape } from "./shape";

type Read = (part: Schema) => Shape;

export function conditional(test: Schema, beside: readonly Schema[], outcomes: readonly [Shape, Shape]): Fork {
  const branches = outcomes.map((shape, index) => ({
    shape,
    guard: { kind: "if", test, negated: index > 0, beside } as const,
  }));
  return { kind: "if", branches, inherited: false };
}

const MAX_PREMISES = 4;

/** "Not this, or else that" is how drafts without `if` say "if this, then that". Any other union stays as it is. */
export function asImplication(union: Fork, beside: readonly Schema[], read: Read): Fork {
  if (union.kind !== "anyOf") return union;
  const premises = union.branches.map(({ shape }) => premiseOf(shape, read));
  const at = premises.findIndex(Boolean);
  const premise = premises[at];
  if (!premise || premises.length < 2 || premises.filter(Boolean).length > MAX_PREMISES) return union;
  const rest = asImplication({ ...union, branches: union.branches.toSpliced(at, 1) }, beside, read);
  return conditional(premise, beside, [forked(rest), ANYTHING]);
}

/** What a branch denies of an object's properties, where it does nothing else. */
function premiseOf({ parts, forks, unresolved, cut }: Shape, read: Read): Schema | undefined {
  if (forks.length > 0 || unresolved.length > 0 || cut || !parts.every(onlyDenies)) return undefined;
  const [denied, another] = parts.flatMap((part) => part.rules.not ?? []);
  return denied && !another && hasProperties(read(denied)) ? denied : undefined;
}

const DENYING = new Set(["not", "allOf", ...REFERENCE_KEYWORDS]);

const onlyDenies = ({ node, rules }: Schema) =>
  isObject(node.value) && rules.keywords.every((keyword) => DENYING.has(keyword));
