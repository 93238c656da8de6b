import { isArray, isObject, isScalar, type Json, type JsonObject, member } from "../json/value";
import { unitsForPart } from "../schema/parts";
import type { Unit } from "../schema/unit";
import { atLeast, type Formula, ofKind } from "./formula";
import { EVERY_KIND, KIND } from "./kinds";
import { plausibleValues } from "./plausible-values";
import { profileOf } from "./profile";
import type { Search } from "./search";
import { describesOtherProperties, reachable } from "./subschemas";
import { formulaOf } from "./translate";

/** How many properties an object is filled up to, by how many objects lie around it. */
const FULLNESS = [5, 3, 1];
const DEEPEST = 12;

/** A place in the example: the schemas that it must satisfy, and the property that it belongs to. */
interface Spot {
  readonly units: readonly Unit[];
  readonly name: string;
  readonly objects: number;
  readonly depth: number;
}

const isTelling = (value: Json) => (isScalar(value) ? value !== "" && value !== null : Object.keys(value).length > 0);

/** The values that the author gave, valid or not, less those that show nothing. */
export function ownExamples({ annotations }: Unit): Json[] {
  const given = [...(annotations.examples ?? []), annotations.default];
  return given.filter((value) => value !== undefined).filter(isTelling);
}

/** Turns the least valid instance into one worth reading, by changes that each keep it valid. */
export class Illustrator {
  constructor(private readonly search: Search) {}

  illustrate(unit: Unit, least: Json): Json {
    if (profileOf(formulaOf(unit))?.must === EVERY_KIND) return {};
    return this.improve({ units: [unit], name: "", objects: 0, depth: 0 }, least);
  }

  private improve(spot: Spot, value: Json): Json {
    if (spot.depth > DEEPEST) return value;
    const applying = this.applying(spot.units, value);
    const given = [...applying.flatMap(ownExamples), ...plausibleValues(spot.name, value)];
    const chosen = given.find((candidate) => this.fits(spot.units, candidate));
    if (chosen !== undefined) return chosen;
    if (isArray(value)) return this.improveArray(spot, value, applying);
    return isObject(value) ? this.improveObject(spot, value, applying) : value;
  }

  private improveArray(spot: Spot, least: readonly Json[], applying: readonly Unit[]): Json {
    const length = Math.max(...applying.map(({ rules }) => rules.prefixItems.length || (rules.items ? 1 : 0)));
    const wanted = least.length < length && spot.objects <= FULLNESS.length;
    const longer = wanted ? this.find(applying, ofKind(KIND.array), atLeast(KIND.array, length)) : undefined;
    let items = isArray(longer) ? longer : least;
    for (const [index, item] of items.entries()) {
      const units = applying.flatMap((unit) => unitsForPart(unit.rules, index));
      const improved = items.with(index, this.improve({ ...spot, units, depth: spot.depth + 1 }, item));
      if (this.fits(spot.units, improved)) items = improved;
    }
    return items;
  }

  private improveObject(spot: Spot, least: JsonObject, applying: readonly Unit[]): Json {
    const fullness = FULLNESS[spot.objects] ?? 0;
    const declared = [...new Set(applying.flatMap(({ rules }) => [...rules.properties.keys()]))];
    const isMap = applying.some((unit) => unit.rules.patternProperties.length > 0 || describesOtherProperties(unit));
    const needsEntry = isMap && fullness > 0 && declared.length + Object.keys(least).length === 0;
    const filled = needsEntry ? this.find(applying, ofKind(KIND.object), atLeast(KIND.object, 1)) : undefined;
    let object = isObject(filled) ? filled : least;

    const unitsFor = (name: string) => applying.flatMap((unit) => unitsForPart(unit.rules, name));
    const set = (name: string, value: Json | undefined) => {
      if (value === undefined) return;
      const below = { units: unitsFor(name), name, objects: spot.objects + 1, depth: spot.depth + 1 };
      const changed = { ...object, [name]: this.improve(below, value) };
      if (this.fits(spot.units, changed)) object = changed;
    };
    for (const [name, value] of Object.entries(object)) set(name, value);
    const optional = declared.filter((name) => !Object.hasOwn(object, name) && !/^[$_]/.test(name));
    for (const name of optional.slice(0, 4 * fullness)) {
      if (Object.keys(object).length >= fullness) break;
      const units = unitsFor(name);
      if (!this.applying(units, null).some(({ annotations }) => annotations.deprecated)) set(name, this.find(units));
    }
    const names = [...new Set([...declared, ...Object.keys(object)])].filter((name) => Object.hasOwn(object, name));
    return Object.fromEntries(names.map((name) => [name, member(object, name) ?? null]));
  }

  /** The schemas that have a say in this value: of each union the first branch that it satisfies. */
  private applying(units: readonly Unit[], value: Json): Unit[] {
    const accepts = (unit: Unit) => this.fits([unit], value);
    return reachable(units, ({ rules: { references, allOf, anyOf, oneOf, condition } }) => [
      ...references,
      ...allOf,
      anyOf.find(accepts),
      oneOf.find(accepts),
      condition && (accepts(condition.test) ? condition.met : condition.unmet),
    ]);
  }

  private fits(units: readonly Unit[], value: Json): boolean {
    return units.every((unit) => this.search.satisfies(formulaOf(unit), value));
  }

  private find(units: readonly Unit[], ...wishes: Formula[]): Json | undefined {
    const outcome = this.search.find([...units.map(formulaOf), ...wishes]);
    return outcome.status === "found" ? outcome.value : undefined;
  }
}
