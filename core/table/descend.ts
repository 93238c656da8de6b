import { entryOf, memoized } from "../memoized";
import { otherProperties, type Step, VALUES } from "../schema/parts";
import type { Schema } from "../schema/schema";
import { matchesAll, membersOf, saysSomething } from "./members";
import type { Reader } from "./reader";
import { ANYTHING, type Fork, type ForkBranch, forked, merge, type Shape } from "./shape";
import { allowedTypes } from "./value-types";

/** The branches that declare a step, where it isn't declared for every value. */
export function declaringBranches(shape: Shape, step: Step): ForkBranch[] {
  const member = membersOf(shape).get(step);
  if (!member || member.always) return [];
  return [...member.forks].flatMap(({ branches }) =>
    branches.filter((each) => membersOf(each.shape).get(step)?.declared),
  );
}

/**
 * The shape of the value one step further. What only some branches declare is read as those describe it: the others
 * would allow anything there, but they have no such row.
 */
export const shapeAt: Descent = descent((shape, step, reader) => {
  const declaring = declaringBranches(shape, step);
  if (declaring.length === 0) return exactlyAt(shape, step, reader);
  const declared = inherit("anyOf", declaring, (each) => shapeAt(each, step, reader));
  // That those forbid it doesn't bind the others.
  return allowedTypes(declared)?.length === 0 ? exactlyAt(shape, step, reader) : declared;
});

const exactlyAt: Descent = descent((shape, step, reader) => {
  const member = membersOf(shape).get(step);
  if (!member) return ANYTHING;
  const own =
    step === VALUES
      ? [mapValues(shape, reader)]
      : member.parts.map(([holder, part]) => readMember(holder, part, reader));
  const forks = [...member.forks].map(({ kind, branches }) =>
    inherit(kind, branches, (each) => exactlyAt(each, step, reader)),
  );
  const rank = (each: Shape) => ranksOf(shape).get(member.parts[own.indexOf(each)]?.[0].node.value ?? true) ?? 0;
  return merge([...own, ...forks], [...own.toSorted((a, b) => rank(a) - rank(b)), ...forks]);
});

const ranksOf = memoized(
  ({ layers }: Shape) =>
    new Map(
      layers
        .flat()
        .map(({ node }, i) => [node.value, i] as const)
        .reverse(),
    ),
);

type Descent = (shape: Shape, step: Step, reader: Reader) => Shape;

function descent(compute: Descent): Descent {
  const childrenOf = memoized((_: Shape) => new Map<Step, Shape>());
  return (shape, step, reader) => {
    if (!membersOf(shape).get(step)?.declared) return ANYTHING;
    const children = childrenOf(shape);
    return entryOf(children, step, () => compute(shape, step, reader));
  };
}

function inherit(kind: Fork["kind"], branches: readonly ForkBranch[], descend: (shape: Shape) => Shape): Shape {
  return forked({
    kind,
    branches: branches.map(({ shape, guard }) => ({ shape: descend(shape), guard })),
    inherited: true,
  });
}

function readMember(holder: Schema, part: Schema, reader: Reader): Shape {
  const shape = reader.read(part);
  if (part !== holder.rules.contains?.schema) return shape;
  const branches = [shape, ANYTHING].map((each) => ({ shape: each, guard: { kind: "contains" } as const }));
  return forked({ kind: "if", branches, inherited: true });
}

/** The schemas for a map's values by the pattern of their names; undefined stands for all other names. */
export function valuesByPattern({ parts }: Shape, reader: Reader): Map<string | undefined, Shape> {
  const shapes = new Map<string | undefined, Shape>();
  const add = (pattern: string | undefined, part: Schema) =>
    shapes.set(pattern, merge([shapes.get(pattern) ?? ANYTHING, reader.read(part)]));
  for (const part of parts)
    for (const [{ source: pattern }, child] of part.rules.patternProperties)
      add(matchesAll(pattern) ? undefined : pattern, child);
  for (const child of parts.map(otherProperties)) if (child && saysSomething(child)) add(undefined, child);
  return shapes;
}

function mapValues(shape: Shape, reader: Reader): Shape {
  const branches = [...valuesByPattern(shape, reader)].map(([pattern, each]) => ({
    shape: each,
    guard: { kind: "key", pattern } as const,
  }));
  return branches.length > 0 ? forked({ kind: "anyOf", branches, inherited: true }) : ANYTHING;
}
