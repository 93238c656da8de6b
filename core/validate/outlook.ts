import type { Json } from "../json/value";
import { distinct } from "../json/value-set";
import { inPlaceSchemas, ownValues, requiredBy, type Unit, unaliased } from "../schema/unit";

/**
 * Through how many levels of `allOf`, branches and conditions an explanation looks for names. Each level remembers
 * the names that it sees, which in a long chain would otherwise grow by the square of its length.
 */
export const LEVELS_IN_VIEW = 32;

/** Each name with the number of levels down to it. */
type Names = ReadonlyMap<string, number>;

/** What a schema shows of the objects that it wants, without a value to look at. */
interface Outlook {
  /** The properties that it describes or requires, in any branch. */
  readonly names: Names;
  /** Those that it describes. */
  readonly described: Names;
  /** The properties that can have only a few values, such as the `type` that tells branches apart. */
  readonly tags: ReadonlyMap<string, readonly Json[]>;
}

/** Remembers `derive` for each unit. In a reference loop, the unit that closes it counts as `empty`. */
function perUnit<Value>(empty: Value, derive: (unit: Unit) => Value): (unit: Unit) => Value {
  const known = new WeakMap<Unit, { value: Value }>();
  const pending = new Set<Unit>();
  return (alias) => {
    const unit = unaliased(alias);
    const entry = known.get(unit);
    if (entry || pending.has(unit)) return entry ? entry.value : empty;
    pending.add(unit);
    try {
      const value = derive(unit);
      known.set(unit, { value });
      return value;
    } finally {
      pending.delete(unit);
    }
  };
}

const fewest = (lists: readonly (readonly Json[] | undefined)[]) =>
  lists.filter((list) => list !== undefined).sort((a, b) => a.length - b.length)[0];

/** All that the branches allow, if each of them allows only a few values. */
function inEvery(branches: readonly Unit[], valuesOf: (branch: Unit) => readonly Json[] | undefined) {
  const lists = branches.map(valuesOf);
  return lists.length > 0 && lists.every((list) => list !== undefined) ? distinct(lists.flat()) : undefined;
}

/** The values that a schema allows, where it lists them. */
export const listedValues: (unit: Unit) => readonly Json[] | undefined = perUnit(undefined, (unit) => {
  const { rules } = unit;
  return fewest([
    ownValues(unit),
    ...[...rules.references, ...rules.allOf].map(listedValues),
    inEvery(rules.anyOf, listedValues),
    inEvery(rules.oneOf, listedValues),
  ]);
});

function inView(own: Iterable<string>, inner: readonly Names[]): Names {
  const names = new Map<string, number>();
  for (const name of own) names.set(name, 0);
  for (const below of inner) {
    for (const [name, level] of below) if (level < (names.get(name) ?? LEVELS_IN_VIEW)) names.set(name, level + 1);
  }
  return names;
}

const BLANK: Outlook = { names: new Map(), described: new Map(), tags: new Map() };

export const outlookOf: (unit: Unit) => Outlook = perUnit(BLANK, (unit) => {
  const { properties, references, allOf, anyOf, oneOf } = unit.rules;
  const always = [...references, ...allOf];
  const inner = inPlaceSchemas(unit).map(outlookOf);
  const described = inView(
    properties.keys(),
    inner.map((child) => child.described),
  );
  const names = inView(
    [...properties.keys(), ...requiredBy(unit)],
    inner.map((child) => child.names),
  );
  const tags = new Map<string, readonly Json[]>();
  for (const name of described.keys()) {
    const property = properties.get(name);
    const tagIn = (child: Unit) => outlookOf(child).tags.get(name);
    const values = fewest([
      property && listedValues(property),
      ...always.map(tagIn),
      inEvery(anyOf, tagIn),
      inEvery(oneOf, tagIn),
    ]);
    if (values) tags.set(name, values);
  }
  return { names, described, tags };
});

/** The names that a schema requires, if it asks nothing else of an object. */
export function onlyRequired({ rules }: Unit): readonly string[] | undefined {
  const [only, ...others] = rules.assertions.filter(({ keyword }) => keyword !== "type");
  return rules.isLeaf && only?.keyword === "required" && others.length === 0 ? only.names : undefined;
}
