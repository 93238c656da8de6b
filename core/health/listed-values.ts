import { hasType, type Json, type JsonType } from "../json/value";
import { assertionOf, type Schema } from "../schema/schema";
import { declaredTypes } from "./subschemas";

interface Misfits {
  readonly keyword: "const" | "enum";
  readonly types: readonly JsonType[];
  readonly values: readonly Json[];
  /** No value is left. */
  readonly all: boolean;
}

/** The values in `const` or `enum` that the `type` beside it rules out, if there are any. */
export function misfitsOf(schema: Schema): Misfits | undefined {
  const listed = assertionOf(schema, "const") ?? assertionOf(schema, "enum");
  const types = declaredTypes(schema);
  if (!listed || !types) return undefined;
  const values = listed.values.filter((value) => !hasType(value, types));
  return values.length > 0
    ? { keyword: listed.keyword, types, values, all: values.length === listed.values.length }
    : undefined;
}
