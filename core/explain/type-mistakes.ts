import { isNumber } from "../json/number";
import { parseJson, parseStrictJson } from "../json/parse-json";
import { hasType, isArray, isObject, type Json, jsonEqual, namesOf } from "../json/value";
import { requiredBy } from "../schema/schema";
import type { Applied } from "../validate/applied";
import type { ValuePlace } from "../validate/value-place";
import type { Expectation } from "./candidate";
import type { Fix, TypeMistake } from "./fault";

/** A common way to get this value's type wrong, with the edit that undoes it. */
export function findTypeMistake(
  wanted: Expectation,
  place: ValuePlace,
  applied: Applied,
): { mistake: TypeMistake; fix: Fix } | undefined {
  const { value, parent, key, pointer } = place;
  if (value === null) {
    // In YAML, `type: [string, null]`.
    if (wanted.values.includes("null")) return { mistake: "unquoted", fix: { action: "set", pointer, value: "null" } };
    const isOptional = parent && typeof key === "string" && !applied.at(parent).flatMap(requiredBy).includes(key);
    return isOptional ? { mistake: "null-for-absent", fix: { action: "remove", pointer } } : undefined;
  }
  // A number has lost the zeros that it was written with, as in `2.0` for `"2.0"`.
  const spelt = wanted.values.filter(
    (each) => isNumber(value) && typeof each === "string" && jsonEqual(parse(each), value),
  );
  if (spelt.length === 1 && spelt[0] !== undefined)
    return { mistake: "unquoted", fix: { action: "set", pointer, value: spelt[0] } };
  const [entry] = applied.at(place);
  for (const [mistake, meant] of readings(value)) {
    // Any value can be put in a list or in quotes, so those readings count only if they are wholly right.
    const isEvident = mistake === "quoted" || mistake === "encoded" || mistake === "empty";
    const fits = hasType(meant, wanted.types) && (isEvident || (entry && applied.run.accepts(entry, meant)));
    if (fits || wanted.values.some((each) => jsonEqual(each, meant))) {
      const asWritten = mistake === "unquoted" && isNumber(value);
      return { mistake, fix: { action: "set", pointer, value: meant, ...(asWritten && { asWritten }) } };
    }
  }
  return undefined;
}

/** What the writer may have meant. */
function* readings(value: Json): Generator<[TypeMistake, Json]> {
  if (typeof value === "string") {
    const parsed = parse(value);
    if (parsed !== undefined) yield [isObject(parsed) || isArray(parsed) ? "encoded" : "quoted", parsed];
    for (const form of ["NFC", "NFD"]) if (value.normalize(form) !== value) yield ["accents", value.normalize(form)];
  }
  if (isNumber(value) || typeof value === "boolean") yield ["unquoted", String(value)];
  if (isObject(value) && namesOf(value).length === 0) yield ["empty", []];
  if (!isArray(value)) yield ["unlisted", [value]];
  else if (value.length === 0) yield ["empty", {}];
  else if (value.length === 1 && value[0] !== undefined) yield ["listed", value[0]];
}

function parse(text: string): Json | undefined {
  return parseStrictJson(text) === undefined ? undefined : parseJson(text).value;
}
