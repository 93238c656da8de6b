import { exactlyOne } from "../examples/exactly-one";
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
} from "../examples/formula";
import { describesOtherProperties, reachable } from "../examples/subschemas";
import { formulaOf } from "../examples/translate";
import { matching } from "../examples/translate-assertion";
import { isScalar } from "../json/value";
import { unitsForPart } from "../schema/parts";
import type { Unit } from "../schema/unit";

/** The schemas for one place in a value: those that it has to satisfy, and those that it may. */
interface Place {
  readonly certain: readonly Unit[];
  readonly possible: readonly Unit[];
}

/** Up to this many combinations of branches are told apart. Beyond it, what any branch declares counts for all. */
const MOST_CASES = 400;

const required = ({ rules }: Unit) => [...rules.references, ...rules.allOf];

/** Holds for the values that have, at any depth, only properties that the schema declares for that place. */
export function onlyDeclared(top: Unit): Formula {
  const known = new Map<string, Formula>();

  function at(place: Place): Formula {
    const key = [place.certain, place.possible].map((units) => units.map(({ id }) => id)).join(";");
    const formula = known.get(key) ?? lazy(() => byBranch(place, new Set(), 1));
    known.set(key, formula);
    return formula;
  }

  /** What one branch of a union declares is not declared for values that satisfy only another. */
  function byBranch(place: Place, settled: ReadonlySet<readonly Unit[]>, cases: number): Formula {
    const certain = reachable(place.certain, required);
    const unions = certain.flatMap(({ rules }) => [rules.anyOf, rules.oneOf]);
    const casesWith = (branches: readonly Unit[]) => cases * (branches.length + 1);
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
    const possible = reachable([...certain, ...place.possible], (unit) => {
      const { anyOf, oneOf, condition, dependentSchemas } = unit.rules;
      const branches = [anyOf, oneOf].filter((list) => !settled.has(list)).flat();
      return [
        ...required(unit),
        ...branches,
        condition?.test,
        condition?.met,
        condition?.unmet,
        ...dependentSchemas.values(),
      ];
    });
    const below = (pick: (unit: Unit) => readonly Unit[], perhaps = pick) =>
      at({ certain: certain.flatMap(pick), possible: possible.flatMap(perhaps) });
    return possible.some(spellsOutValues) ? TRUE : all([...properties(possible, below), ...items(possible, below)]);
  }

  return at({ certain: [top], possible: [] });
}

/** The formula for a part of the value, given which schemas each schema has, or perhaps has, for that part. */
type Below = (pick: (unit: Unit) => readonly Unit[], perhaps?: (unit: Unit) => readonly Unit[]) => Formula;

function properties(units: readonly Unit[], below: Below): Formula[] {
  const names = [...new Set(units.flatMap(namesIn))];
  const unnamed = not(among(names));
  const ofMap = ({ rules }: Unit) =>
    [
      rules.patternProperties.map(([, unit]) => unit),
      rules.additionalProperties ?? [],
      rules.unevaluatedProperties ?? [],
    ].flat();
  const alwaysOfMap = ({ rules }: Unit) =>
    rules.patternProperties.length > 0 ? [] : [rules.additionalProperties ?? []].flat();
  const isMap = units.some(describesOtherProperties);
  const needsMore = units.some(({ rules }) =>
    rules.assertions.some((rule) => rule.keyword === "minProperties" && Number(rule.limit) > names.length),
  );
  const patterns = units.flatMap(({ rules }) => rules.patternProperties.map(([pattern]) => matching(pattern)));
  return [
    ...names.map((name) =>
      property(
        name,
        lazy(() => below((unit) => unitsForPart(unit.rules, name))),
      ),
    ),
    isMap || needsMore ? TRUE : every(all([unnamed, not(any(patterns))]), FALSE),
    isMap || patterns.length > 0 ? every(unnamed, below(alwaysOfMap, ofMap)) : TRUE,
  ];
}

function items(units: readonly Unit[], below: Below): Formula[] {
  const length = units.reduce((most, { rules }) => Math.max(most, rules.prefixItems.length), 0);
  const at = (index: number) =>
    below(
      (unit) => unitsForPart(unit.rules, index),
      (unit) =>
        [unitsForPart(unit.rules, index), unit.rules.contains?.unit ?? [], unit.rules.unevaluatedItems ?? []].flat(),
    );
  return [...Array.from({ length }, (_, index) => item(index, at(index))), itemsFrom(length, at(length))];
}

function namesIn({ rules }: Unit): string[] {
  const demanded = rules.assertions.flatMap((rule) => [
    ...("name" in rule ? [rule.name] : []),
    ...("names" in rule ? rule.names : []),
  ]);
  return [...rules.properties.keys(), ...rules.dependentSchemas.keys(), ...demanded];
}

function spellsOutValues({ rules }: Unit): boolean {
  return rules.assertions.some((rule) => "values" in rule && rule.values.some((value) => !isScalar(value)));
}
