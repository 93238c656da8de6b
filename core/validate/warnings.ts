import { isObject, isScalar, type JsonObject, partsOf } from "../json/value";
import type { Unit } from "../schema/unit";
import { assertionOf, isOpen } from "../schema/unit";
import type { Applied } from "./applied";
import { isInTheWay } from "./assertion-holds";
import { found } from "./excerpt";
import { MOST_FAULTS } from "./explain";
import type { Failure } from "./failure";
import { hasFormat } from "./formats";
import { outlookOf } from "./outlook";
import { Place } from "./place";
import { nearest } from "./suggest";

/** What one pass over the message notices besides its verdict. */
export interface Survey {
  readonly warnings: Failure[];
  /** The first place at which each missing reference or invalid pattern is reached. */
  readonly obstacles: Failure[];
}

export function survey(applied: Applied, root: Place): Survey {
  const warnings: Failure[] = [];
  const obstacles = new Map<object, Failure>();
  const malformed = new Set<Unit>();

  const visit = (entries: readonly Unit[], place: Place) => {
    const { value } = place;
    const units = applied.around(entries, value);
    for (const unit of units) {
      const { format, assertions, malformed: keywords } = unit.rules;
      if (
        format !== undefined &&
        !assertionOf(unit, "format") &&
        typeof value === "string" &&
        hasFormat(value, format) === false
      ) {
        warnings.push({ cause: { code: "format", format, found: found(value) }, place, unit });
      }
      if (keywords.length > 0 && !malformed.has(unit)) {
        malformed.add(unit);
        for (const keyword of keywords) warnings.push({ cause: { code: "malformed-keyword", keyword }, place, unit });
      }
      for (const assertion of assertions) {
        if (assertion.keyword !== "obstacle" || obstacles.has(assertion) || !isInTheWay(assertion.type, value))
          continue;
        obstacles.set(assertion, { cause: assertion.obstacle, place, unit });
      }
    }
    if (isScalar(value) || units.every(({ rules }) => rules.isLeaf)) return;
    for (const [key, part] of partsOf(value)) {
      if (warnings.length >= MOST_FAULTS) return;
      const below = applied.below(units, key);
      if (typeof key === "string" && isObject(value) && below.every(isOpen)) {
        const misspelling = findMisspelling(units, value, key);
        if (misspelling) warnings.push({ ...misspelling, place: new Place(part, place, key) });
      }
      if (!below.every(isUnremarkable)) visit(below, new Place(part, place, key));
    }
  };
  visit([applied.root], root);
  return { warnings, obstacles: [...obstacles.values()] };
}

function isUnremarkable({ rules }: Unit): boolean {
  const { isLeaf, format, malformed, assertions } = rules;
  return isLeaf && !format && malformed.length === 0 && assertions.every(({ keyword }) => keyword !== "obstacle");
}

/** An open object takes any name, so a misspelt one would be passed over in silence. */
function findMisspelling(units: readonly Unit[], object: JsonObject, name: string): Omit<Failure, "place"> | undefined {
  const isKnown = (unit: Unit) =>
    outlookOf(unit).names.has(name) || unit.rules.patternProperties.some(([{ expression }]) => expression.test(name));
  if (units.some(isKnown)) return undefined;
  for (const unit of units) {
    const suggestion = nearest(name, unit.rules.properties.keys(), { sure: true });
    if (suggestion !== undefined && !Object.hasOwn(object, suggestion)) {
      return { cause: { code: "misspelt-property", suggestion }, unit };
    }
  }
  return undefined;
}
