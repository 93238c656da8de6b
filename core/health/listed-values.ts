import { hasType, type Json, type JsonType } from "../json/value";
import type { Unit } from "../schema/unit";
import { assertionOf } from "../schema/unit";
import { declaredTypes } from "./spots";

interface Misfits {
  readonly keyword: "const" | "enum";
  readonly types: readonly JsonType[];
  readonly values: readonly Json[];
  /** No value is left. */
  readonly all: boolean;
}

/** The values in `const` or `enum` that the `type` beside it rules out, if there are any. */
export function misfitsOf(unit: Unit): Misfits | undefined {
  const listed = assertionOf(unit, "const") ?? assertionOf(unit, "enum");
  const types = declaredTypes(unit);
  if (!listed || !types) return undefined;
  const values = listed.values.filter((value) => !hasType(value, types));
  return values.length > 0
    ? { keyword: listed.keyword, types, values, all: values.length === listed.values.length }
    : undefined;
}
