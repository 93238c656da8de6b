import { isScalar } from "../json/value";
import { entryOf } from "../memoized";
import { reachable } from "../reachable";
import { schemasForPart } from "../schema/parts";
import type { Schema } from "../schema/schema";
import { exactlyOne } from "../solver/exactly-one";
import {
  all,
  among,
  any,
  every,
  FALSE,
  type Formula,
  item,
  itemsFrom,
  lazy,
  not,
  property,
  TRUE,
} from "../solver/formula";
import { describesOtherProperties } from "../solver/subschemas";
import { formulaOf } from "../solver/translate";
import { matching } from "../solver/translate-assertion";

/** The schemas for one place in a value: those that it has to satisfy, and those that it may. */
interface Place {
  readonly certain: readonly Schema[];
  readonly possible: readonly Schema[];
}

/** Up to this many combinations of branches are told apart. Beyond it, what any branch declares counts for all. */
const MOST_CASES = 400;

const required = ({ rules }: Schema) => [...rules.references, ...rules.allOf];

/** Holds for the values that have, at any depth, only properties that the schema declares for that place. */
export function onlyDeclared(top: Schema): Formula {
  const known = new Map<string, Formula>();

  function at(place: Place): Formula {
    const key = [place.certain, place.possible].map((schemas) => schemas.map(({ id }) => id)).join(";");
    return entryOf(known, key, () => lazy(() => byBranch(place, new Set(), 1)));
  }

  /** What one branch of a union declares is not declared for values that satisfy only another. */
  function byBranch(place: Place, settled: ReadonlySet<readonly Schema[]>, cases: number): Formula {
    const certain = reachable(place.certain, required);
    const unions = certain.flatMap(({ rules }) => [rules.anyOf, rules.oneOf]);
    const casesWith = (branches: readonly Schema[]) => cases * (branches.length + 1);
    const union = unions.find(
      (branches) => branches.length > 0 && !settled.has(branches) && casesWith(branches) <= MOST_CASES,
    );
    if (union) {
      const given = (more: Partial<Place>) =>
        byBranch({ ...place, ...more }, new Set([...settled, union]), casesWith(union));
      const single = union.map((branch) => all([formulaOf(branch), given({ certain: [...place.certain, branch] })]));
      const several = all([not(exactlyOne(union.map(formulaOf))), given({ possible: [...place.possible, ...union] })]);
      return any([...single, certain.some(({ rules }) => rules.anyOf === union) ? several : FALSE]);
    }
    const possible = reachable([...certain, ...place.possible], (schema) => {
      const { anyOf, oneOf, condition, dependentSchemas } = schema.rules;
      const branches = [anyOf, oneOf].filter((list) => !settled.has(list)).flat();
      return [
        ...required(schema),
        ...branches,
        condition?.test,
        condition?.met,
        condition?.unmet,
        ...dependentSchemas.values(),
      ];
    });
    const below = (pick: (schema: Schema) => readonly Schema[], perhaps = pick) =>
      at({ certain: certain.flatMap(pick), possible: possible.flatMap(perhaps) });
    return possible.some(spellsOutValues) ? TRUE : all([...properties(possible, below), ...items(possible, below)]);
  }

  return at({ certain: [top], possible: [] });
}

/** The formula for a part of the value, given which schemas each schema has, or perhaps has, for that part. */
type Below = (pick: (schema: Schema) => readonly Schema[], perhaps?: (schema: Schema) => readonly Schema[]) => Formula;

function properties(schemas: readonly Schema[], below: Below): Formula[] {
  const names = [...new Set(schemas.flatMap(namesIn))];
  const unnamed = not(among(names));
  const ofMap = ({ rules }: Schema) =>
    [
      rules.patternProperties.map(([, schema]) => schema),
      rules.additionalProperties ?? [],
      rules.unevaluatedProperties ?? [],
    ].flat();
  const alwaysOfMap = ({ rules }: Schema) =>
    rules.patternProperties.length > 0 ? [] : [rules.additionalProperties ?? []].flat();
  const isMap = schemas.some(describesOtherProperties);
  const needsMore = schemas.some(({ rules }) =>
    rules.assertions.some((rule) => rule.keyword === "minProperties" && Number(rule.limit) > names.length),
  );
  const patterns = schemas.flatMap(({ rules }) => rules.patternProperties.map(([pattern]) => matching(pattern)));
  return [
    ...names.map((name) =>
      property(
        name,
        lazy(() => below((schema) => schemasForPart(schema.rules, name))),
      ),
    ),
    isMap || needsMore ? TRUE : every(all([unnamed, not(any(patterns))]), FALSE),
    isMap || patterns.length > 0 ? every(unnamed, below(alwaysOfMap, ofMap)) : TRUE,
  ];
}

function items(schemas: readonly Schema[], below: Below): Formula[] {
  const length = schemas.reduce((most, { rules }) => Math.max(most, rules.prefixItems.length), 0);
  const at = (index: number) =>
    below(
      (schema) => schemasForPart(schema.rules, index),
      (schema) =>
        [
          schemasForPart(schema.rules, index),
          schema.rules.contains?.schema ?? [],
          schema.rules.unevaluatedItems ?? [],
        ].flat(),
    );
  return [...Array.from({ length }, (_, index) => item(index, at(index))), itemsFrom(length, at(length))];
}

function namesIn({ rules }: Schema): string[] {
  const demanded = rules.assertions.flatMap((rule) => [
    ...("name" in rule ? [rule.name] : []),
    ...("names" in rule ? rule.names : []),
  ]);
  return [...rules.properties.keys(), ...rules.dependentSchemas.keys(), ...demanded];
}

function spellsOutValues({ rules }: Schema): boolean {
  return rules.assertions.some((rule) => "values" in rule && rule.values.some((value) => !isScalar(value)));
}
