import { hasMember, isArray } from "../json/value";
import { identity } from "../json/value-set";
import { type Assertion, ownValues, type Schema } from "../schema/schema";
import { measure } from "../validate/assertion-holds";
import type { ValuePlace } from "../validate/value-place";
import { expecting, type FaultCandidate } from "./candidate";
import { found } from "./excerpt";

/** Spells out an assertion that the engine found false. */
export function explainAssertion(assertion: Assertion, schema: Schema, place: ValuePlace): FaultCandidate[] {
  const { value } = place;
  const here = (cause: FaultCandidate["cause"]): FaultCandidate => ({ cause, place, schema });
  const missing = (names: readonly string[]) => names.filter((name) => !hasMember(value, name));
  switch (assertion.keyword) {
    case "false":
      return [here({ code: "forbidden" })];
    case "type":
      return [here(expecting({ types: assertion.types }))];
    case "enum":
    case "const": {
      const values = ownValues(schema);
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
      return repeats(schema, place);
    case "obstacle":
      return [here(assertion.obstacle)];
    default:
      return [here({ code: assertion.keyword, limit: assertion.limit, actual: measure(value) })];
  }
}

function repeats(schema: Schema, place: ValuePlace): FaultCandidate[] {
  const firsts = new Map<string, number>();
  return (isArray(place.value) ? place.value : []).flatMap((item, index) => {
    const key = identity(item);
    const first = firsts.get(key);
    if (first !== undefined)
      return { cause: { code: "uniqueItems", first, found: found(item) }, place: place.child(index), schema };
    firsts.set(key, index);
    return [];
  });
}
