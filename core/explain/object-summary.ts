import type { Json } from "../json/value";
import { distinct } from "../json/value-set";
import { inPlaceSchemas, ownValues, requiredBy, type Schema, unaliased } from "../schema/schema";

/**
 * Through how many levels of `allOf`, branches and conditions an explanation looks for names. Each level remembers
 * the names that it sees, which in a long chain would otherwise grow by the square of its length.
 */
export const LEVELS_IN_VIEW = 32;

/** Each name with the number of levels down to it. */
type Names = ReadonlyMap<string, number>;

/** What a schema shows of the objects that it wants, without a value to look at. */
interface ObjectSummary {
  /** The properties that it describes or requires, in any branch. */
  readonly names: Names;
  /** Those that it describes. */
  readonly described: Names;
  /** The properties that can have only a few values, such as the `type` that tells branches apart. */
  readonly tags: ReadonlyMap<string, readonly Json[]>;
}

/** Remembers `derive` for each schema. In a reference loop, the schema that closes it counts as `empty`. */
function perSchema<Value>(empty: Value, derive: (schema: Schema) => Value): (schema: Schema) => Value {
  const known = new WeakMap<Schema, { value: Value }>();
  const pending = new Set<Schema>();
  return (alias) => {
    const schema = unaliased(alias);
    const entry = known.get(schema);
    if (entry || pending.has(schema)) return entry ? entry.value : empty;
    pending.add(schema);
    try {
      const value = derive(schema);
      known.set(schema, { value });
      return value;
    } finally {
      pending.delete(schema);
    }
  };
}

const fewest = (lists: readonly (readonly Json[] | undefined)[]) =>
  lists.filter((list) => list !== undefined).sort((a, b) => a.length - b.length)[0];

/** All that the branches allow, if each of them allows only a few values. */
function inEvery(branches: readonly Schema[], valuesOf: (branch: Schema) => readonly Json[] | undefined) {
  const lists = branches.map(valuesOf);
  return lists.length > 0 && lists.every((list) => list !== undefined) ? distinct(lists.flat()) : undefined;
}

/** The values that a schema allows, where it lists them. */
export const listedValues: (schema: Schema) => readonly Json[] | undefined = perSchema(undefined, (schema) => {
  const { rules } = schema;
  return fewest([
    ownValues(schema),
    ...[...rules.references, ...rules.allOf].map(listedValues),
    inEvery(rules.anyOf, listedValues),
    inEvery(rules.oneOf, listedValues),
  ]);
});

function inView(own: Iterable<string>, inner: readonly ObjectSummary[], which: "names" | "described"): Names {
  const names = new Map<string, number>();
  for (const name of own) names.set(name, 0);
  for (const below of inner) {
    for (const [name, level] of below[which])
      if (level < (names.get(name) ?? LEVELS_IN_VIEW)) names.set(name, level + 1);
  }
  return names;
}

const BLANK: ObjectSummary = { names: new Map(), described: new Map(), tags: new Map() };

export const objectSummaryOf: (schema: Schema) => ObjectSummary = perSchema(BLANK, (schema) => {
  const { properties, references, allOf, anyOf, oneOf } = schema.rules;
  const always = [...references, ...allOf];
  const inner = inPlaceSchemas(schema).map(objectSummaryOf);
  const described = inView(properties.keys(), inner, "described");
  const names = inView([...properties.keys(), ...requiredBy(schema)], inner, "names");
  const tags = new Map<string, readonly Json[]>();
  for (const name of described.keys()) {
    const property = properties.get(name);
    const tagIn = (child: Schema) => objectSummaryOf(child).tags.get(name);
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
export function onlyRequired({ rules }: Schema): readonly string[] | undefined {
  const [only, ...others] = rules.assertions.filter(({ keyword }) => keyword !== "type");
  return rules.isLeaf && only?.keyword === "required" && others.length === 0 ? only.names : undefined;
}
