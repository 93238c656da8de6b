import { memoized } from "../memoized";
import type { Step } from "../schema/parts";
import { assertionOf, ownTypes, type Schema } from "../schema/schema";
import { annotation } from "../schema/texts";
import { combine, conditionOf, conditionOfGuards } from "./conditions";
import { admits, intersect } from "./declared-types";
import { declaringBranches } from "./descend";
import { declares, dependentNames, membersOf } from "./members";
import type { Condition, Row, Rule } from "./model";
import type { Reader } from "./reader";
import { type Fork, type Guard, hasAny, requiredNames, type Shape } from "./shape";
import { allowedTypes, typesOf } from "./value-types";

/** One reason for a property to be required or forbidden. Without guards or `among`, it always holds. */
interface Demand {
  readonly guards: readonly Guard[];
  readonly among?: Rule["among"];
}
type Demands = Map<Step, Demand[]>;

const ALWAYS: Demand = { guards: [] };
const MAX_DEMANDS = 200;
const MAX_NESTED = 4;

/** Whether a step must be there, and the rules that say when. */
export function presenceOf(shape: Shape, step: Step, reader: Reader): Pick<Row, "required" | "rules" | "forbidden"> {
  const requiring = required(shape, reader).get(step) ?? [];
  const forbidding = forbidden(shape, reader).get(step) ?? [];
  if (forbidding.includes(ALWAYS)) return { required: requiring.includes(ALWAYS), rules: [], forbidden: true };
  if (requiring.includes(ALWAYS)) return { required: true, rules: [], forbidden: false };

  const when = ({ guards }: Demand) => conditionOfGuards("all", guards, reader);
  const rule = (kind: Rule["kind"], conditions: readonly Condition[]): Rule[] =>
    conditions.length > 0 ? [{ kind, when: combine("any", conditions) }] : [];
  // "Exactly one of these" has said it already.
  const isAmongSets = ({ guards }: Demand) =>
    guards[0]?.kind === "variant" && requiring.some(({ among }) => among?.rule === "oneOf");
  const settled = new Set([...requiring, ...forbidding].map(({ guards }) => guards[0]));
  const declaring = declaringBranches(shape, step)
    .map(({ guard }) => guard)
    .filter((guard) => !isMixin(guard) && !isOnlyVariant(guard));
  const isSettled = declaring.every((guard) => settled.has(guard));
  const declared = isSettled ? [] : declaring.map((guard) => conditionOf(guard, reader));
  const rules = [
    ...rule("required", requiring.filter(({ among }) => !among).map(when)),
    ...requiring.flatMap((demand): Rule[] =>
      demand.among
        ? [{ kind: "required", when: demand.guards.length > 0 ? when(demand) : undefined, among: demand.among }]
        : [],
    ),
    ...rule("forbidden", forbidding.filter((demand) => !isAmongSets(demand)).map(when)),
    ...rule("declared", declared),
  ];
  return { required: requiring.length > 0 && "conditional", rules, forbidden: false };
}

const isOnlyVariant = (guard: Guard) => guard.kind === "variant" && hasOneContainer(guard.among);

/** One branch declares members, and no other takes the same kind of object or array without them. */
const hasOneContainer = memoized((shapes: readonly Shape[]) => {
  const [only, another] = shapes.filter(declares);
  if (!only || another) return false;
  const containers = intersect(typesOf(only), ["object", "array"]);
  return shapes.every((shape) => shape === only || intersect(typesOf(shape), containers)?.length === 0);
});

/** An `anyOf` of loose, nameless bundles of optional properties offers no choice: they all go together. */
export function isMixin(guard: Guard): boolean {
  return guard.kind === "variant" && guard.holder.rules.oneOf.length === 0 && areMixins(guard.among);
}

const areMixins = memoized((shapes: readonly Shape[]) => {
  const steps = shapes.flatMap((shape) => [...membersOf(shape).keys()]);
  const telling = ["type", "required", "additionalProperties", "unevaluatedProperties"];
  const isLoose = (shape: Shape) =>
    membersOf(shape).size > 0 &&
    shape.forks.length === 0 &&
    shape.parts.every((part) => !hasAny(part, telling) && !annotation(part.node, "title", ""));
  return new Set(steps).size === steps.length && shapes.every(isLoose);
});

const required = demands((shape) => {
  const least = shape.parts.map((part) => Number(assertionOf(part, "minItems")?.limit ?? 0));
  const positions = [...membersOf(shape).keys()].filter(
    (step) => typeof step === "number" && least.some((count) => step < count),
  );
  return [
    ...[...requiredNames(shape.parts), ...positions].map((step): [Step, Demand] => [step, ALWAYS]),
    ...shape.parts
      .flatMap(dependentNames)
      .flatMap(({ name, names }) => names.map((need): [Step, Demand] => [need, whenPresent([name])])),
  ];
}, alternatives);

const forbidden = demands((shape, reader) =>
  shape.parts.flatMap((part) => {
    const not = part.rules.not;
    const excluded = (not && requiredSets(reader.read(not))) ?? [];
    const refused = [...part.rules.properties].filter(([, { node }]) => node.value === false);
    return [
      ...refused.map(([name]): [Step, Demand] => [name, ALWAYS]),
      ...excluded.flatMap((names) =>
        names
          .slice(0, MAX_DEMANDS)
          .map((name): [Step, Demand] => [name, whenPresent(names.filter((other) => other !== name))]),
      ),
    ];
  }),
);

function whenPresent(names: readonly string[]): Demand {
  return names.length === 0 ? ALWAYS : { guards: names.map((name) => ({ kind: "present", name, negated: false })) };
}

/** Adds to what a shape's `own` parts demand, what its forks do. What every branch demands holds always. */
function demands(own: (shape: Shape, reader: Reader) => [Step, Demand][], among?: (fork: Fork) => Rule["among"]) {
  const ofFork = memoized((fork: Fork, reader: Reader): [Step, Demand][] => {
    const branches = fork.branches.filter(({ shape }) => allowedTypes(shape)?.length !== 0);
    const sets = among?.(fork);
    const choice = sets && { guards: [], among: sets };
    const certainIn = new Map<Step, number>();
    const found = branches.flatMap(({ shape, guard }) =>
      [...ofShape(shape, reader)].flatMap(([step, list]): [Step, Demand][] => {
        if (list.includes(ALWAYS)) certainIn.set(step, (certainIn.get(step) ?? 0) + 1);
        const isIntricate = list.length > MAX_NESTED || list.some(({ guards }) => guards.length > MAX_NESTED);
        if (isIntricate) return [[step, { guards: [guard, { kind: "more" }] }]];
        return list.map((demand): [Step, Demand] => [step, choice ?? { ...demand, guards: [guard, ...demand.guards] }]);
      }),
    );
    return found.map(([step, demand]) => [step, certainIn.get(step) === branches.length ? ALWAYS : demand]);
  });
  const ofShape = memoized((shape: Shape, reader: Reader): Demands => {
    const found: Demands = new Map();
    for (const [step, demand] of [...own(shape, reader), ...shape.forks.flatMap((fork) => ofFork(fork, reader))]) {
      const list = found.get(step) ?? [];
      found.set(step, demand === ALWAYS ? [ALWAYS] : list);
      if (list[0] !== ALWAYS && list.length < MAX_DEMANDS && !list.includes(demand)) list.push(demand);
    }
    return found;
  });
  return ofShape;
}

/** The sets of properties to choose from, where a union's branches declare none and only require some. */
function alternatives({ kind, branches, inherited }: Fork): Rule["among"] {
  if (kind === "if" || inherited || branches.some(({ shape }) => shape.forks.length > 0 || declares(shape)))
    return undefined;
  const sets = branches.map(({ shape }) => requiredNames(shape.parts));
  if (sets.some((names) => names.length === 0)) return undefined;
  const shared = new Set(sets[0]?.filter((name) => sets.every((names) => names.includes(name))));
  const rest = sets.map((names) => names.filter((name) => !shared.has(name)));
  return { rule: kind, sets: rest.some((names) => names.length === 0) ? sets : rest };
}

const REQUIRING = ["required", "type", "$ref", "allOf", "anyOf"];

/** For a schema that does nothing but require properties: the sets of which any one satisfies it. */
export const requiredSets: (shape: Shape) => string[][] | undefined = memoized((shape) => {
  const onlyRequires = (part: Schema) =>
    admits(ownTypes(part), "object") && part.rules.keywords.every((each) => REQUIRING.includes(each));
  if (shape.cut || shape.unresolved.length > 0 || !shape.parts.every(onlyRequires)) return undefined;
  const names = requiredNames(shape.parts);
  const [fork, another] = shape.forks;
  if (!fork) return names.length > 0 ? [names] : undefined;
  const sets = fork.branches.map((branch) => requiredSets(branch.shape));
  if (another || fork.kind !== "anyOf" || sets.includes(undefined)) return undefined;
  return sets
    .flatMap((each) => each ?? [])
    .slice(0, MAX_DEMANDS)
    .map((set) => [...names, ...set]);
});
