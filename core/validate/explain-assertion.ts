import { hasMember, isArray } from "../json/value";
import { identity } from "../json/value-set";
import type { Assertion, Unit } from "../schema/unit";
import { ownValues } from "../schema/unit";
import { measure } from "./assertion-holds";
import { found } from "./excerpt";
import { expecting, type Failure } from "./failure";
import type { Place } from "./place";

/** Spells out an assertion that the engine found false. */
export function explainAssertion(assertion: Assertion, unit: Unit, place: Place): Failure[] {
  const { value } = place;
  const here = (cause: Failure["cause"]): Failure => ({ cause, place, unit });
  const missing = (names: readonly string[]) => names.filter((name) => !hasMember(value, name));
  switch (assertion.keyword) {
    case "false":
      return [here({ code: "forbidden" })];
    case "type":
      return [here(expecting({ types: assertion.types }))];
    case "enum":
    case "const": {
      const values = ownValues(unit);
      return [here(expecting({ values: values?.length ? values : assertion.values }))];
    }
    case "required":
      return missing(assertion.names).map((property) => here({ code: "required", property }));
    case "dependentRequired":
      return missing(assertion.names).map((property) =>
        here({ code: "dependentRequired", property, because: assertion.name }),
      );
    case "pattern":
      return [here({ code: "pattern", pattern: assertion.pattern.source, found: found(value) })];
    case "format":
      return [here({ code: "format", format: assertion.format, found: found(value) })];
    case "uniqueItems":
      return repeats(unit, place);
    case "obstacle":
      return [here(assertion.obstacle)];
    default:
      return [here({ code: assertion.keyword, limit: assertion.limit, actual: measure(value) })];
  }
}

function repeats(unit: Unit, place: Place): Failure[] {
  const firsts = new Map<string, number>();
  return (isArray(place.value) ? place.value : []).flatMap((item, index) => {
    const key = identity(item);
    const first = firsts.get(key);
    if (first !== undefined)
      return { cause: { code: "uniqueItems", first, found: found(item) }, place: place.child(index), unit };
    firsts.set(key, index);
    return [];
  });
}
