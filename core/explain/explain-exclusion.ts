import { pointerTokens } from "../json/pointer";
import { hasMember, isObject, stringMember } from "../json/value";
import { isOpen, requiredBy, type Schema, unaliased } from "../schema/schema";
import { nearest } from "../suggest";
import type { Run } from "../validate/run";
import type { ValuePlace } from "../validate/value-place";
import type { FaultCandidate } from "./candidate";
import { cut, excerpt, found } from "./excerpt";
import { onlyRequired } from "./object-summary";
import { premiseOf } from "./premises";

export function isForbidden(schema: Schema): boolean {
  return unaliased(schema).rules.assertions[0]?.keyword === "false";
}

/** A property or item for which `schema` leaves no room, next to those that `describers` know. */
export function explainForbiddenPart(
  schema: Schema,
  describers: readonly Schema[],
  place: ValuePlace,
): FaultCandidate[] {
  const { key, parent } = place;
  if (typeof key === "number") {
    const limit = Math.max(...describers.map(({ rules }) => rules.prefixItems.length));
    return [{ cause: { code: "additionalItems", limit }, place, schema }];
  }
  const allowed = describers.flatMap(({ rules }) => [...rules.properties].filter(([, child]) => !isForbidden(child)));
  const known = [...new Set(allowed.map(([name]) => name))];
  const patterns = describers.flatMap(({ rules }) => rules.patternProperties.map(([{ source }]) => source));
  const suggestion = nearest(
    key,
    known.filter((name) => !hasMember(parent?.value ?? null, name)),
  );
  const listed = { known: excerpt(known, cut), patterns: excerpt(patterns, cut) };
  return [
    {
      cause: { code: "additionalProperties", ...listed, ...(suggestion !== undefined && { suggestion }) },
      place,
      schema,
    },
  ];
}

/** A value that fits `excluded`, the subschema of a `not`. */
export function explainNot(run: Run, excluded: Schema, place: ValuePlace): FaultCandidate {
  const schema = unaliased(excluded);
  const { anyOf, oneOf, assertions } = schema.rules;
  const branch = [...anyOf, ...oneOf].find((each) => run.accepts(each, place.value));
  const names = isObject(place.value) ? onlyRequired(unaliased(branch ?? schema)) : undefined;
  if (names) return { ...together(names, place), schema };
  if (isOpen(schema)) return { cause: { code: "forbidden" }, place, schema };
  const name = nameOf(excluded);
  const pattern = assertions.find((assertion) => assertion.keyword === "pattern")?.pattern.source;
  return {
    cause: { code: "not", found: found(place.value), ...(name && { name }), ...(pattern && { pattern }) },
    place,
    schema,
  };
}

function together(names: readonly string[], place: ValuePlace): Pick<FaultCandidate, "cause" | "place"> {
  const [only, ...others] = names;
  if (only !== undefined && others.length === 0) return { cause: { code: "forbidden" }, place: place.child(only) };
  return { cause: { code: "exclusive-properties", properties: names }, place };
}

/** A value that fits several branches of a `oneOf`. */
export function explainOverlap(schema: Schema, fitting: readonly Schema[], place: ValuePlace): FaultCandidate {
  const branches = fitting.map((branch) => {
    const name = nameOf(branch);
    const isOwn = (property: string) => fitting.some((other) => !requiredBy(other).includes(property));
    const property = isObject(place.value) ? requiredBy(branch).find(isOwn) : undefined;
    return { position: schema.rules.oneOf.indexOf(branch) + 1, ...(name ? { name } : property && { property }) };
  });
  return { cause: { code: "oneOf", branches }, place, schema, premises: [premiseOf(fitting, place)] };
}

/** Its title, or the name of what it refers to. */
function nameOf({ node, rules }: Schema): string | undefined {
  const target = rules.references[0]?.node;
  const name =
    stringMember(node.value, "title") ?? (target && (pointerTokens(target.pointer).at(-1) ?? target.document.path));
  return name ? cut(name) : undefined;
}
