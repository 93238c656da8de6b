import { compareNumbers, isNumber } from "../json/number";
import { isArray, isObject, jsonEqual, member, stringMember } from "../json/value";
import { keywordValue } from "../registry/node";
import { matchesAll, otherItems, otherProperties, tupleKeyword } from "./members";
import type { Fact, FactKind } from "./model";
import { textOf } from "./naming";
import { keywordParts, type Part, partWith, type Shape } from "./shape";
import { isOnly, typesOf } from "./value-types";
import { listedValues, spell, type Value, valuesOf } from "./values";

export const fact = (kind: FactKind, ...values: string[]): Fact => ({ kind, values });

export function typeFacts(shape: Shape): Fact[] {
  const types = typesOf(shape);
  if (!types) return [];
  return [types.length > 0 ? fact("type", ...types) : fact("nothing")];
}

/** What the parts of a shape say about the value itself. */
export function ownFacts(shape: Shape, locale: string): Fact[] {
  const { parts } = shape;
  const any = (holds: (part: Part) => boolean, kind: FactKind) => (parts.some(holds) ? [fact(kind)] : []);
  const values = valuesOf(shape);
  const written = new Set(parts.flatMap(({ value }) => (isObject(value) ? Object.keys(value) : [])));
  const isWritten = (keyword: string) => written.has(keyword);
  return [
    ...(values?.length ? [valuesFact(values, locale)] : []),
    ...EACH_APPLIES.filter(isWritten).flatMap((keyword) =>
      [...new Set(valuesUnder(parts, keyword).map(unquoted))].map((text) => fact(keyword, text)),
    ),
    ...BOUNDS.filter(isWritten).flatMap((keyword) => strictest(parts, keyword)),
    ...any((part) => keywordValue(part, "uniqueItems") === true, "uniqueItems"),
    ...any((part) => otherItems(part)?.value === false && tupleKeyword(part) !== undefined, "closedTuple"),
    ...any((part) => otherItems(part)?.value === false && tupleKeyword(part) === undefined, "empty"),
    ...any((part) => otherProperties(part)?.value === false && !takesEveryName(part), "closed"),
    ...(ANNOTATIONS.some(isWritten) ? annotations(shape) : []),
    ...shape.unresolved.map((reference) => fact("unresolved", reference)),
    ...shape.targets.flatMap(({ document, pointer }) =>
      document.builtIn ? [fact("schema", pointer ? `${document.path}#${pointer}` : document.path)] : [],
    ),
    ...(shape.cut ? [fact("cut")] : []),
  ];
}

const takesEveryName = (part: Part) => keywordParts(part, "patternProperties").some(([pattern]) => matchesAll(pattern));

const EACH_APPLIES = ["format", "pattern", "multipleOf", "contentEncoding", "contentMediaType"] as const;
const BOUNDS = [
  ...(["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "minLength", "maxLength"] as const),
  ...(["minItems", "maxItems", "minContains", "maxContains", "minProperties", "maxProperties"] as const),
];

/** Quoting a pattern would double its backslashes. */
function unquoted(value: Value): string {
  if (typeof value.json !== "string") return spell(value);
  return value.json.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1));
}

function valuesUnder(parts: readonly Part[], keyword: string): Value[] {
  const values: Value[] = [];
  for (const part of parts) {
    const json = keywordValue(part, keyword);
    if (json !== undefined) values.push({ json, part, keyword });
  }
  return values;
}

const EXCLUSIVE = new Map<string, FactKind>([
  ["minimum", "exclusiveMinimum"],
  ["maximum", "exclusiveMaximum"],
]);

function strictest(parts: readonly Part[], keyword: (typeof BOUNDS)[number]): Fact[] {
  const bounds = valuesUnder(parts, keyword).flatMap(({ json, part }) => (isNumber(json) ? [{ json, part }] : []));
  if (bounds.length === 0) return [];
  const exclusive = EXCLUSIVE.get(keyword);
  const kindOf = ({ part }: Pick<Value, "part">) =>
    exclusive && part.resource.dialect.exclusiveFlags && keywordValue(part, exclusive) === true ? exclusive : keyword;
  const sign = /min/i.test(keyword) ? 1 : -1;
  const bound = bounds.reduce((a, b) =>
    sign * compareNumbers(b.json, a.json) > 0 || (jsonEqual(a.json, b.json) && kindOf(b) !== keyword) ? b : a,
  );
  return [fact(kindOf(bound), spell(bound))];
}

export function valuesFact(values: readonly Value[], locale: string): Fact {
  const mixed = values.some(({ json }) => typeof json !== "string");
  const meanings = values.map((value) => meaningOf(value, locale));
  return {
    kind: values.length === 1 && values[0]?.keyword === "const" ? "const" : "enum",
    values: values.map((value) => spell(value, mixed)),
    ...(meanings.some(Boolean) && { meanings }),
  };
}

/** From the branch that holds the value, or from the lists that editors and code generators keep beside an `enum`. */
function meaningOf({ branch, part, index, json }: Value, locale: string): string {
  const title = branch && textOf(branch, "title", locale);
  const described = [title === json ? undefined : title, branch && textOf(branch, "description", locale)];
  if (described.some(Boolean)) return [...new Set(described)].filter(Boolean).join(": ");
  for (const keyword of ["markdownEnumDescriptions", "enumDescriptions", "x-enum-descriptions"]) {
    const list = member(part.value, keyword);
    const text = isArray(list) && index !== undefined ? list[index] : undefined;
    if (typeof text === "string") return text;
  }
  return "";
}

const ANNOTATIONS = ["discriminator", "default", "examples", "example", "deprecated", "deprecationMessage"];

function annotations(shape: Shape): Fact[] {
  const under = (keyword: string): Value[] => {
    const part = partWith(shape, keyword);
    const json = member(part?.value, keyword);
    if (!part || json === undefined) return [];
    return (keyword === "examples" && listedValues(part, keyword, json)) || [{ json, part, keyword }];
  };
  const mixed = !isOnly("string", typesOf(shape));
  const listed = (kind: FactKind, values: readonly Value[]): Fact[] =>
    values.length > 0 ? [{ kind, values: values.map((value) => spell(value, mixed)) }] : [];
  const discriminator = stringMember(under("discriminator")[0]?.json, "propertyName");
  return [
    ...(discriminator === undefined ? [] : [fact("discriminator", discriminator)]),
    ...listed("default", under("default")),
    ...listed("examples", [...under("examples"), ...under("example")]),
    ...listed(
      "deprecationMessage",
      [...under("deprecationMessage"), ...under("deprecated")].filter(({ json }) => typeof json === "string"),
    ),
  ];
}
