import { hasType } from "../json/value";
import { assertionOf, type Schema } from "../schema/schema";
import { declaredTypes } from "./subschemas";

/** The values in `const` or `enum` that the `type` beside it rules out, if there are any. */
export function misfitsOf(schema: Schema) {
  const listed = assertionOf(schema, "const") ?? assertionOf(schema, "enum");
  const types = declaredTypes(schema);
  if (!listed || !types) return undefined;
  const values = listed.values.filter((value) => !hasType(value, types));
  const leavesNone = values.length === listed.values.length;
  return values.length > 0 ? { keyword: listed.keyword, types, values, leavesNone } : undefined;
}
