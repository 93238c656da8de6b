import { namesOf } from "../json/value";
import { entryOf, memoized } from "../memoized";
import { partSchemas, type Step } from "../schema/parts";
import { propertyNames, requiredBy, type Schema } from "../schema/schema";
import { type Fork, requiredNames, type Shape } from "./shape";

/** What a shape says of one step. */
export interface Member {
  /** Its first declaration, or else the first schema that mentions it. */
  source: Schema;
  declared: boolean;
  /** It is declared whichever branches apply. */
  always: boolean;
  /** By the part that declares each. */
  readonly parts: [holder: Schema, part: Schema][];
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
const partMembers = memoized((part: Schema) => collect({ parts: [part], forks: [] }));
const stepsIn = memoized((part: Schema) => ({ declared: declarations(part), mentioned: mentionedNames(part) }));

function collect(shape: Pick<Shape, "parts" | "forks">): ReadonlyMap<Step, Member> {
  const members = new Map<Step, Member>();
  const add = (step: Step, source: Schema, declared: boolean) => {
    const member = entryOf(members, step, () => ({
      source,
      declared,
      always: false,
      parts: [],
      forks: new Set<Fork>(),
    }));
    if (declared && !member.declared) Object.assign(member, { source, declared });
    return member;
  };
  for (const part of shape.parts) {
    for (const { step, subschema: child } of stepsIn(part).declared) {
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
  const members = new Map<Step, { source: Schema; declared: boolean; branches: number }>();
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

const declarations = (part: Schema) =>
  partSchemas(part).filter(({ step, subschema }) => typeof step !== "symbol" || saysSomething(subschema));

export const matchesAll = (pattern: string) => /^(?:\^?\.\*\$?)?$/.test(pattern);

export const saysSomething = ({ node }: Schema) => namesOf(node.value).length > 0;
export const isTuple = ({ rules }: Schema) => rules.prefixItems.length > 0;

/** For each property, the others that must be there when it is. */
export const dependentNames = ({ rules }: Schema) =>
  rules.assertions.filter((each) => each.keyword === "dependentRequired");

const testedNames = (test: Schema) => [...requiredBy(test), ...propertyNames(test)];

function mentionedNames(part: Schema): string[] {
  const test = part.rules.condition?.test;
  return [
    ...requiredNames(test ? [part, test] : [part]),
    ...dependentNames(part).flatMap(({ name, names }) => [name, ...names]),
    ...(test ? propertyNames(test) : []),
    ...part.rules.dependentSchemas.keys(),
  ];
}
