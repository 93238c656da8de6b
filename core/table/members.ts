import { isArray, isObject, type Json } from "../json/value";
import { memoized } from "../memoized";
import { keywordValue, propertyNames } from "../registry/node";
import { type Fork, keywordPart, keywordParts, type Part, requiredNames, type Shape, stringsIn } from "./shape";
import { inSourceOrder } from "./source-order";

/** A step into a value: a property by its name, a position in a tuple, any item, or any value of a map. */
export type Step = string | number | typeof ITEMS | typeof VALUES;
export const ITEMS = Symbol("items");
export const VALUES = Symbol("values");

/** What a shape says of one step. */
export interface Member {
  /** Its first declaration, or else the first schema that mentions it. */
  source: Part;
  declared: boolean;
  /** It is declared whichever branches apply. */
  always: boolean;
  /** By the part that declares each. */
  readonly parts: [holder: Part, part: Part][];
  /** The forks that declare it in some branch. */
  readonly forks: Set<Fork>;
}

/** Every step that a shape declares or mentions, in source order. */
export const membersOf: (shape: Shape) => ReadonlyMap<Step, Member> = memoized((shape) => {
  const [only, another] = shape.parts.filter(
    (part) => stepsIn(part).declared.length + stepsIn(part).mentioned.length > 0,
  );
  // Most shapes are a reference to one definition, and can share its members.
  if (only && !another && shape.forks.length === 0) return partMembers(only);
  return only || shape.forks.length > 0 ? collect(shape) : NO_MEMBERS;
});

const NO_MEMBERS = new Map<Step, Member>();
const partMembers = memoized((part: Part) => collect({ parts: [part], forks: [] }));
const stepsIn = memoized((part: Part) => ({ declared: declarations(part), mentioned: mentionedNames(part) }));

function collect(shape: Pick<Shape, "parts" | "forks">): ReadonlyMap<Step, Member> {
  const members = new Map<Step, Member>();
  const add = (step: Step, source: Part, declared: boolean) => {
    const member = members.get(step) ?? { source, declared, always: false, parts: [], forks: new Set() };
    if (declared && !member.declared) Object.assign(member, { source, declared });
    members.set(step, member);
    return member;
  };
  for (const part of shape.parts) {
    for (const [step, child] of stepsIn(part).declared) {
      const member = add(step, child, true);
      member.parts.push([part, child]);
      member.always = true;
    }
  }
  for (const fork of shape.forks) {
    for (const [step, { source, declared, branches }] of forkMembers(fork)) {
      const member = add(step, source, declared);
      if (declared) member.forks.add(fork);
      member.always ||= branches === fork.branches.length;
    }
  }
  for (const part of shape.parts) for (const name of stepsIn(part).mentioned) add(name, part, false);
  // An implication has a test too, but no `if` that mentions its names.
  for (const { branches, inherited } of shape.forks) {
    const guard = branches[0]?.guard;
    if (guard?.kind === "if" && !inherited) for (const name of testedNames(guard.test)) add(name, guard.test, false);
  }
  return members;
}

/** `branches` counts those that always declare the step. */
const forkMembers = memoized((fork: Fork) => {
  const members = new Map<Step, { source: Part; declared: boolean; branches: number }>();
  for (const branch of fork.branches) {
    for (const [step, { source, declared, always }] of membersOf(branch.shape)) {
      const earlier = members.get(step);
      const branches = (earlier?.branches ?? 0) + Number(always);
      members.set(step, earlier?.declared ? { ...earlier, branches } : { source, declared, branches });
    }
  }
  return members;
});

export const hasProperties = memoized((shape: Shape) =>
  [...membersOf(shape).keys()].some((step) => typeof step === "string"),
);

/** Whether it declares any step, rather than only mentioning some. */
export const declares = memoized((shape: Shape) => [...membersOf(shape).values()].some(({ declared }) => declared));

function declarations(part: Part): [Step, Part][] {
  const tuple = tupleKeyword(part);
  const positions = tuple ? keywordParts(part, tuple).map(([key, child]): [Step, Part] => [Number(key), child]) : [];
  const open = (step: Step, children: readonly (Part | undefined)[]) =>
    children.flatMap((child): [Step, Part][] => (child && saysSomething(child) ? [[step, child]] : []));
  return [
    ...inSourceOrder(part, "properties"),
    ...positions,
    ...open(ITEMS, [otherItems(part), keywordPart(part, "contains")]),
    ...open(VALUES, [...keywordParts(part, "patternProperties").map(([, child]) => child), otherProperties(part)]),
  ];
}

export const matchesAll = (pattern: string) => /^(?:\^?\.\*\$?)?$/.test(pattern);

export const saysSomething = ({ value }: Part) => isObject(value) && Object.keys(value).length > 0;

export function tupleKeyword(part: Part): string | undefined {
  return ["prefixItems", "items"].find((keyword) => isArray(keywordValue(part, keyword)));
}

export function otherItems(part: Part): Part | undefined {
  const keyword = tupleKeyword(part) === "items" ? "additionalItems" : "items";
  return keywordPart(part, keyword) ?? keywordPart(part, "unevaluatedItems");
}

export function otherProperties(part: Part): Part | undefined {
  return keywordPart(part, "additionalProperties") ?? keywordPart(part, "unevaluatedProperties");
}

/** For each property, the others that must be there when it is. */
export function dependentNames(part: Part): [name: string, needs: string[]][] {
  return ["dependencies", "dependentRequired"].flatMap((keyword) =>
    entriesIn(keywordValue(part, keyword)).map(([name, needs]): [string, string[]] => [name, stringsIn(needs)]),
  );
}

const entriesIn = (value: Json | undefined) => (isObject(value) ? Object.entries(value) : []);

const testedNames = (test: Part) => [...requiredNames([test]), ...propertyNames(test)];

function mentionedNames(part: Part): string[] {
  const test = keywordPart(part, "if");
  const tested = test ? propertyNames(test) : [];
  const triggers = entriesIn(keywordValue(part, "dependentSchemas")).map(([name]) => name);
  return [...requiredNames(test ? [part, test] : [part]), ...dependentNames(part).flat(2), ...tested, ...triggers];
}
