import { isArray, isObject, type Json } from "../json/value";
import { keywordValue } from "../registry/node";
import { memoized } from "./memoized";
import type { Reader } from "./reader";
import {
  ANYTHING,
  type Branch,
  type Fork,
  forked,
  keywordPart,
  keywordParts,
  merge,
  type Part,
  requiredNames,
  type Shape,
  stringsIn,
} from "./shape";

/** A step into a value: a property by its name, a position in a tuple, any item, or any value of a map. */
export type Step = string | number | typeof ITEMS | typeof VALUES;
export const ITEMS = Symbol("items");
export const VALUES = Symbol("values");

/** What a shape says of one step. */
export interface Member {
  /** Its first declaration, or else the first schema that mentions it. */
  source: Part;
  declared: boolean;
  readonly parts: Part[];
  /** The forks that declare it in some branch. */
  readonly forks: Set<Fork>;
}

/** Every step that a shape declares or mentions, in source order. */
export const membersOf: (shape: Shape) => ReadonlyMap<Step, Member> = memoized((shape) => {
  const members = new Map<Step, Member>();
  const add = (step: Step, source: Part, declared: boolean) => {
    const member = members.get(step) ?? { source, declared, parts: [], forks: new Set() };
    if (declared && !member.declared) Object.assign(member, { source, declared });
    members.set(step, member);
    return member;
  };
  for (const part of shape.parts) {
    for (const [step, child] of declarations(part)) add(step, child, true).parts.push(child);
  }
  for (const fork of shape.forks) {
    for (const branch of fork.branches) {
      for (const [step, { source, declared }] of membersOf(branch.shape)) {
        const member = add(step, source, declared);
        if (declared) member.forks.add(fork);
      }
    }
  }
  for (const part of shape.parts) for (const name of mentionedNames(part)) add(name, part, false);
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
    children.flatMap((child): [Step, Part][] => (child && isObject(child.value) ? [[step, child]] : []));
  return [
    ...keywordParts(part, "properties"),
    ...positions,
    ...open(ITEMS, [otherItems(part), keywordPart(part, "contains")]),
    ...open(VALUES, [...keywordParts(part, "patternProperties").map(([, child]) => child), otherProperties(part)]),
  ];
}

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

function mentionedNames(part: Part): string[] {
  const test = keywordPart(part, "if");
  const tested = test ? entriesIn(keywordValue(test, "properties")).map(([name]) => name) : [];
  const triggers = entriesIn(keywordValue(part, "dependentSchemas")).map(([name]) => name);
  return [...requiredNames(test ? [part, test] : [part]), ...dependentNames(part).flat(2), ...tested, ...triggers];
}

/** The branches that declare a step, where nothing declares it for every value. */
export function declaringBranches(shape: Shape, step: Step): Branch[] {
  const member = membersOf(shape).get(step);
  if (!member || member.parts.length > 0) return [];
  const declaresStep = (branch: Branch) => membersOf(branch.shape).get(step)?.declared;
  const forks = [...member.forks];
  if (forks.some(({ branches }) => branches.every(declaresStep))) return [];
  return forks.flatMap(({ branches }) => branches.filter(declaresStep));
}

const childrenOf = memoized((_: Shape) => new Map<Step, Shape>());

/** The shape of the value one step further. */
export function shapeAt(shape: Shape, step: Step, reader: Reader): Shape {
  const child = childrenOf(shape).get(step) ?? descend(shape, step, reader);
  childrenOf(shape).set(step, child);
  return child;
}

function descend(shape: Shape, step: Step, reader: Reader): Shape {
  const member = membersOf(shape).get(step);
  if (!member?.declared) return ANYTHING;
  const inherit = (kind: Fork["kind"], branches: readonly Branch[]) =>
    forked({
      kind,
      branches: branches.map(({ shape, guard }) => ({ shape: shapeAt(shape, step, reader), guard })),
      inherited: true,
    });
  // What only some branches know is read as those describe it: the others have no say, as they have no such row.
  const declaring = declaringBranches(shape, step);
  if (declaring.length > 0) return inherit("anyOf", declaring);
  const own =
    step === VALUES ? mapValues(shape, reader) : merge(member.parts.map((part) => readMember(part, step, reader)));
  return merge([own, ...[...member.forks].map(({ kind, branches }) => inherit(kind, branches))]);
}

function readMember(part: Part, step: Step, reader: Reader): Shape {
  const shape = reader.read(part);
  if (step !== ITEMS || !part.pointer.endsWith("/contains")) return shape;
  const branches = [shape, ANYTHING].map((each) => ({ shape: each, guard: { kind: "contains" } as const }));
  return forked({ kind: "if", branches, inherited: true });
}

/** The schemas for a map's values by the pattern of their names; undefined stands for all other names. */
export function valuesByPattern({ parts }: Shape, reader: Reader): Map<string | undefined, Shape> {
  const shapes = new Map<string | undefined, Shape>();
  const add = (pattern: string | undefined, part: Part) =>
    shapes.set(pattern, merge([shapes.get(pattern) ?? ANYTHING, reader.read(part)]));
  for (const part of parts) for (const [pattern, child] of keywordParts(part, "patternProperties")) add(pattern, child);
  for (const child of parts.map(otherProperties)) if (child && isObject(child.value)) add(undefined, child);
  return shapes;
}

function mapValues(shape: Shape, reader: Reader): Shape {
  const branches = [...valuesByPattern(shape, reader)].map(([pattern, each]) => ({
    shape: each,
    guard: { kind: "key", pattern } as const,
  }));
  return branches.length > 0 ? forked({ kind: "anyOf", branches, inherited: true }) : ANYTHING;
}
