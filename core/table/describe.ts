import { member } from "../json/value";
import { clip, clipRules } from "./clip";
import { conditionOf } from "./conditions";
import { mapValuesOf, remarksOn } from "./details";
import { ITEMS, membersOf, shapeAt, VALUES } from "./members";
import type { Flag, Group, Label, Link, Row, Variant } from "./model";
import { discriminatingValues, labelsOf, linksOf, textOf } from "./naming";
import { presenceOf } from "./presence";
import type { Reader } from "./reader";
import { memoized, partWith, type Shape } from "./shape";
import { type RowPlace, shapeOf, type VariantPlace } from "./tree";
import { asArray, asObject, typesOf } from "./value-types";
import type { Split } from "./variants";

const FLAGS: readonly Flag[] = ["deprecated", "readOnly", "writeOnly"];
const MAX_LINKS = 12;
const MAX_BRANCH_LINKS = 3;

export function describeRow(place: RowPlace, reader: Reader, whole: boolean): Omit<Row, keyof Group> {
  const { path, nameAt, source, within } = place;
  const shape = shapeOf(place, reader);
  const types = typesOf(shape);
  const presence = within
    ? presenceOf(within.shape, within.step, reader)
    : { required: false, rules: [], forbidden: false };
  const object = asObject(shape);
  const array = asArray(shape);
  const map = object && mapValuesOf(object, reader);
  const items = array && membersOf(array).has(ITEMS) ? shapeAt(array, ITEMS, reader) : undefined;
  const values = object && membersOf(object).has(VALUES) ? shapeAt(object, VALUES, reader) : undefined;
  const through = (inner: Shape | undefined, through: Link["through"]) =>
    inner ? namedIn(inner, reader).map((link) => ({ ...link, through })) : [];
  const inner = items ?? map;
  const description =
    textOf(shape, "description", reader.locale) ?? (inner && textOf(inner, "description", reader.locale));
  const { facts, notes } = remarksOn(shape, reader);
  // A page shows the description and the examples of its own schema elsewhere.
  const details = clip(
    within
      ? { description, facts, notes }
      : {
          description: undefined,
          facts: facts.filter(({ kind }) => kind !== "examples" || !(object || array) || !types),
          notes,
        },
    whole,
  );
  const rules = clipRules(presence.rules, whole);
  const links = [...namedIn(shape, reader), ...through(items, "items"), ...through(values, "values")].slice(
    0,
    MAX_LINKS,
  );
  const title = within && textOf(shape, "title", reader.locale);
  const isNews = (text: string) =>
    ![path.slice(nameAt), description, ...links.map(({ name }) => name)].some(
      (other) => other && letters(other) === letters(text),
    );
  return {
    kind: "row",
    path,
    nameAt,
    source,
    types: types ?? [],
    forbidden: presence.forbidden || types?.length === 0,
    mapOf: map && (typesOf(map) ?? []),
    required: presence.required,
    rules: rules.rules,
    title: title && isNews(title) ? title.slice(0, 200) : undefined,
    flags: FLAGS.filter((flag) => hasFlag(shape, flag)),
    links,
    ...details,
    clipped: details.clipped || rules.clipped,
  };
}

const letters = (text: string) =>
  text
    .slice(0, 200)
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, "");

function hasFlag(shape: Shape, flag: Flag): boolean {
  if (flag === "deprecated" && partWith(shape, "deprecationMessage")) return true;
  return shape.parts.some(({ value }) => member(value, flag));
}

/** The named schemas that a value is, or may be where those are few. */
function namedIn(shape: Shape, reader: Reader): Link[] {
  const own = linksOf(shape, reader);
  if (own.length > 0) return own;
  const ofBranches = shape.forks.flatMap(({ kind, branches }) =>
    kind === "if" ? [] : branches.flatMap((branch) => linksOf(branch.shape, reader)),
  );
  const distinct = [...new Map(ofBranches.map((link) => [link.node.value, link])).values()];
  return distinct.length <= MAX_BRANCH_LINKS ? distinct : [];
}

/** The label of each variant, and the condition under which it applies. */
export const variantHeads = memoized(({ branches, rule }: Split, reader: Reader) => {
  const shapes = branches.map(({ shape }) => shape);
  const guard = branches[0]?.guard;
  const holder = guard?.kind === "variant" ? guard.holder : undefined;
  const labels = labelsOf(shapes, holder, reader);
  const values = rule === "if" ? [] : discriminatingValues(shapes, holder, reader);
  const heads = branches.map(({ guard }, index): Pick<Variant, "label" | "when"> => {
    const label: Label = labels[index] ?? { kind: "number", number: index + 1 };
    const value = values[index];
    if (value) return { label, when: { kind: "equals", subject: value.name, values: value.values, negated: false } };
    if (rule !== "if" && guard.kind === "variant") return { label, when: undefined };
    const when = conditionOf(guard, reader);
    const test = when.kind === "any" ? when.of[0] : when;
    if (test?.kind === "equals" && !test.negated)
      return { label: { kind: "value", name: test.subject, values: test.values.slice(0, 4) }, when };
    if (label.kind === "name") return { label, when };
    if (when.kind === "key") return { label: { kind: "name", name: when.pattern ?? "*" }, when };
    return { label: when.kind === "variant" ? when.label : label, when };
  });
  return new Map(branches.map((branch, index) => [branch, heads[index]]));
});

export function describeVariant(
  { parent, branch }: VariantPlace,
  reader: Reader,
  shown: boolean,
): Omit<Variant, keyof Group> {
  const head = variantHeads(parent.split, reader).get(branch) ?? {
    label: { kind: "number", number: 1 },
    when: undefined,
  };
  if (!shown)
    return {
      label: head.label,
      when: undefined,
      links: [],
      description: undefined,
      facts: [],
      notes: [],
      clipped: false,
    };
  const description = textOf(branch.shape, "description", reader.locale);
  return {
    ...head,
    links: linksOf(branch.shape, reader).slice(0, MAX_LINKS),
    ...clip({ description, ...remarksOn(branch.shape, reader) }, false),
  };
}
