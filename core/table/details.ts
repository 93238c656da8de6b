import { combine, conditionOf } from "./conditions";
import { fact, ownFacts, valuesFact } from "./facts";
import { membersOf, otherItems, tupleKeyword, valuesByPattern } from "./members";
import type { Condition, Fact, Note } from "./model";
import { linksOf, textOf } from "./naming";
import { requiredSets } from "./presence";
import type { Reader } from "./reader";
import { type Fork, keywordPart, memoized, merge, type Part, type Shape } from "./shape";
import { allowedTypes, intersect, typesOf, unite } from "./value-types";
import { forkValues, valuesAmong, valuesOf } from "./values";
import { splitVariants } from "./variants";

export interface Remarks {
  readonly facts: readonly Fact[];
  readonly notes: readonly Note[];
}

const NONE: Remarks = { facts: [], notes: [] };
const MAX_DEPTH = 4;
const MAX_REMARKS = 1000;

/** Remarks without repeats. */
function join(all: readonly Remarks[]): Remarks {
  const distinct = <Item>(items: Item[]) =>
    items.length < 2
      ? items
      : [...new Map(items.slice(0, MAX_REMARKS).map((item) => [JSON.stringify(item), item])).values()];
  return { facts: distinct(all.flatMap(({ facts }) => facts)), notes: distinct(all.flatMap(({ notes }) => notes)) };
}

const byDepth = memoized((_: Shape | Fork) => new Map<number, Remarks>());

function remembered(key: Shape | Fork, depth: number, compute: () => Remarks): Remarks {
  const remarks = byDepth(key).get(depth) ?? compute();
  byDepth(key).set(depth, remarks);
  return remarks;
}

/** All that a shape says beyond its types and its rows. */
export function remarksOn(shape: Shape, reader: Reader, depth = 0): Remarks {
  if (depth > MAX_DEPTH) return NONE;
  return remembered(shape, depth, () =>
    join([
      { facts: ownFacts(shape, reader.locale), notes: [] },
      // The meta-schemas are known, and would drown the row.
      ...(isMetaSchema(shape)
        ? []
        : [
            ...contents(shape, reader, depth + 1),
            ...shape.forks.map((fork) =>
              remembered(fork, depth, () =>
                (fork.kind === "if" || fork.inherited ? cases : options)(fork, reader, depth + 1),
              ),
            ),
          ]),
    ]),
  );
}

export function isMetaSchema({ parts }: Shape): boolean {
  return parts.some(({ document, pointer }) => document.builtIn && pointer === "");
}

/** An object that is nothing but a map has the type of its values beside its own. */
export function mapValuesOf(shape: Shape, reader: Reader): Shape | undefined {
  const values = valuesByPattern(shape, reader);
  const isMap = values.size === 1 && ![...membersOf(shape).keys()].some((step) => typeof step === "string");
  return isMap ? values.get(undefined) : undefined;
}

function typeFacts(shape: Shape): Fact[] {
  const types = typesOf(shape);
  if (!types) return [];
  return [types.length > 0 ? fact("type", ...types) : fact("nothing")];
}

/** What is said of the items, the map values and the names inside a value, and what it must not be. */
function contents(shape: Shape, reader: Reader, depth: number): Remarks[] {
  const readAll = (find: (part: Part) => Part | undefined) => {
    const parts = shape.parts.flatMap((part) => find(part) ?? []).filter(({ value }) => typeof value !== "boolean");
    return parts.length > 0 ? [merge(parts.map(reader.read))] : [];
  };
  const inside = (subject: "items" | "values" | "names", inner: Shape, typed: boolean): Remarks => {
    const { facts, notes } = remarksOn(inner, reader, depth);
    const nest = <Item extends Fact | Note>(item: Item) => ({ ...item, of: [subject, ...(item.of ?? [])] });
    return { facts: [...(typed ? typeFacts(inner) : []), ...facts].map(nest), notes: notes.map(nest) };
  };
  const note = (about: Note["about"], inner: Shape, extra: Fact[] = []): Remarks => {
    const { facts, notes } = remarksOn(inner, reader, depth);
    const description = textOf(inner, "description", reader.locale);
    const own = { about, facts: [...typeFacts(inner), ...facts, ...extra], description };
    return {
      facts: [],
      notes: [own, ...notes.map((each) => ({ ...each, of: ["values" as const, ...(each.of ?? [])] }))],
    };
  };
  const under = (keyword: string) => readAll((part) => keywordPart(part, keyword));
  const isTuple = shape.parts.some(tupleKeyword);
  const map = mapValuesOf(shape, reader);
  return [
    ...readAll(otherItems).map((items) =>
      isTuple ? note({ kind: "otherItems" }, items) : inside("items", items, true),
    ),
    ...under("contains").map((item) => note({ kind: "contains" }, item)),
    ...under("propertyNames").map((names) => inside("names", names, false)),
    ...(map
      ? [inside("values", map, depth > 1)]
      : [...valuesByPattern(shape, reader)].map(([pattern, values]) =>
          note(pattern === undefined ? { kind: "otherProperties" } : { kind: "pattern", pattern }, values),
        )),
    ...under("contentSchema").map((content) => note({ kind: "contentSchema" }, content)),
    ...shape.parts
      .flatMap((part) => keywordPart(part, "not") ?? [])
      .map((not) => {
        const excluded = reader.read(not);
        const sets = requiredSets(excluded);
        if (sets)
          return {
            facts: sets.map((names) => fact(names.length > 1 ? "notTogether" : "without", ...names)),
            notes: [],
          };
        if (allowedTypes(shape)?.length === 0) return NONE;
        if (membersOf(excluded).size === 0) return note({ kind: "not" }, excluded);
        const condition = conditionOf({ kind: "if", test: not, negated: false, beside: shape.parts }, reader);
        return { facts: [], notes: [{ about: { kind: "invalid", condition } as const, facts: [] }] };
      }),
  ];
}

/** What holds only under a condition. Conditions with the same outcome share a note. */
function cases(fork: Fork, reader: Reader, depth: number): Remarks {
  if (forkValues(fork) || fork.branches[0]?.guard.kind === "contains") return NONE;
  const outcomes = new Map<string, { facts: readonly Fact[]; conditions: Condition[] }>();
  const types = new Set(fork.branches.map(({ shape }) => `${typesOf(shape)}`));
  for (const { shape, guard } of fork.branches) {
    const showsTypes =
      types.size > 1 &&
      allowedTypes(shape) &&
      !valuesOf(shape)?.length &&
      !(fork.inherited && allowedTypes(shape)?.length === 0);
    const facts = [...(showsTypes ? typeFacts(shape) : []), ...remarksOn(shape, reader, depth).facts];
    const key = JSON.stringify(facts);
    const outcome = outcomes.get(key) ?? { facts, conditions: [] };
    if (facts.length > 0) outcome.conditions.push(conditionOf(guard, reader));
    outcomes.set(key, outcome);
  }
  const found = [...outcomes.values()];
  if (found.length === 1) return { facts: found[0]?.facts ?? [], notes: [] };
  return {
    facts: [],
    notes: found
      .filter(({ facts }) => facts.length > 0)
      .map(({ facts, conditions }) => ({ about: { kind: "when", condition: combine("any", conditions) }, facts })),
  };
}

/** What the branches of a union say. Where the type tells them apart, their facts simply stand together. */
function options(fork: Fork, reader: Reader, depth: number): Remarks {
  if (forkValues(fork)) return NONE;
  const picked = new Set(
    splitVariants({ parts: [], targets: [], unresolved: [], cut: false, forks: [fork] }) ? ["object"] : [],
  );
  const shapes = fork.branches
    .map(({ shape }) => shape)
    .filter((shape) => !picked.has(`${typesOf(shape)}`) && `${typesOf(shape)}` !== "null");
  const constants = shapes.filter((shape) => valuesOf(shape)?.length);
  const open = shapes.filter((shape) => !valuesOf(shape));
  const described = open.map((shape) => ({
    types: typesOf(shape),
    name: linksOf(shape, reader)[0]?.name ?? textOf(shape, "title", reader.locale),
    description: shapes.length > 1 ? textOf(shape, "description", reader.locale) : undefined,
    ...remarksOn(shape, reader, depth),
  }));
  const listed =
    constants.length > 0
      ? [
          {
            types: unite(constants.map(typesOf)),
            name: undefined,
            description: undefined,
            facts: [valuesFact(valuesAmong(constants), reader.locale)],
            notes: [],
          },
        ]
      : [];
  const all = [...listed, ...described];
  const overlaps = (option: (typeof all)[number]) =>
    all.some((other) => other !== option && intersect(option.types, other.types)?.length !== 0);
  const says = ({ facts, description }: (typeof all)[number]) => facts.length > 0 || description !== undefined;
  if (!all.some((option) => says(option) || option.notes.length > 0)) return NONE;
  return join(
    all.map((option): Remarks => {
      const { types = [], name, facts, notes, description } = option;
      const apart = !overlaps(option);
      if (apart && !description && (all.length === 1 || !listed.some((each) => each === option))) return option;
      if (!says(option) && (notes.length > 0 || `${types}` === "object")) return option;
      return { facts: [], notes: [{ about: { kind: "option", types, name }, facts, description }, ...notes] };
    }),
  );
}
