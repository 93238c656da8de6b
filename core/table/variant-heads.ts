import { memoized } from "../memoized";
import { conditionOf } from "./conditions";
import type { Choice, Condition, Label, Variant } from "./model";
import { discriminatingValues, labelsOf } from "./naming";
import type { Reader } from "./reader";
import type { VariantPlace } from "./tree";
import type { Split } from "./variants";

const MAX_LABEL_VALUES = 4;

/** What to call a variant, and the condition under which it applies. */
export function variantHead({ parent, branch, index }: VariantPlace, reader: Reader): Pick<Variant, "label" | "when"> {
  const { labels, values } = namesIn(parent.split, reader);
  const label = labels[index] ?? { kind: "number", number: index + 1 };
  const value = values[index];
  if (value) return { label, when: { kind: "equals", subject: value.name, values: value.values, negated: false } };
  if (parent.split.rule !== "if" && branch.guard.kind === "variant") return { label, when: undefined };
  const when = conditionOf(branch.guard, reader);
  return { label: labelFor(when, label), when };
}

/** Variants that a property's value tells apart exclude each other, also under `anyOf`. */
export function choiceRule(split: Split, reader: Reader): Choice["rule"] {
  if (split.rule !== "anyOf") return split.rule;
  const values = namesIn(split, reader).values.flatMap((label): readonly unknown[] => label?.values ?? [undefined]);
  return !values.includes(undefined) && new Set(values).size === values.length ? "oneOf" : "anyOf";
}

const namesIn = memoized(({ branches, rule }: Split, reader: Reader) => {
  const shapes = branches.map(({ shape }) => shape);
  const guard = branches[0]?.guard;
  const holder = guard?.kind === "variant" ? guard.holder : undefined;
  return {
    labels: labelsOf(shapes, holder, reader),
    values: rule === "if" ? [] : discriminatingValues(shapes, holder, reader),
  };
});

/** A case is best known by the value that selects it. */
function labelFor(when: Condition, own: Label): Label {
  const test = when.kind === "any" && when.of[1]?.kind === "present" ? when.of[0] : when;
  if (test?.kind === "equals" && !test.negated) {
    return { kind: "value", name: test.subject, values: test.values.slice(0, MAX_LABEL_VALUES) };
  }
  if (own.kind === "name") return own;
  if (when.kind === "key") return { kind: "name", name: when.pattern ?? "*" };
  return when.kind === "variant" ? when.label : own;
}
