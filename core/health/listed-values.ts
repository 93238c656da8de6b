import { hasType, isArray, type Json, type JsonType } from "../json/value";
import { keywordValue, type SchemaNode } from "../registry/node";
import { declaredTypes } from "./spots";

interface Misfits {
  readonly keyword: "const" | "enum";
  readonly types: readonly JsonType[];
  readonly values: readonly Json[];
  /** No value is left. */
  readonly all: boolean;
}

/** The values in `const` or `enum` that the `type` beside it rules out, if there are any. */
export function misfitsOf(node: SchemaNode): Misfits | undefined {
  const constant = keywordValue(node, "const");
  const listed = constant === undefined ? keywordValue(node, "enum") : [constant];
  const types = isArray(listed) ? declaredTypes(node) : undefined;
  if (!isArray(listed) || !types) return undefined;
  const values = listed.filter((value) => !hasType(value, types));
  const keyword = constant === undefined ? "enum" : "const";
  return values.length > 0 ? { keyword, types, values, all: values.length === listed.length } : undefined;
}
