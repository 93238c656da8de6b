import { isArray, isObject, isScalar, type Json, type JsonObject, member } from "../json/value";
import type { Dialect } from "./dialects";
import { KEYWORDS } from "./keywords";

export function isSchema(value: Json | undefined): value is JsonObject | boolean {
  return typeof value === "boolean" || isObject(value);
}

/**
 * Calls `visit` for each direct subschema, under the keywords of any draft; `honours` tells which of
 * those count. `key` is the name or index inside the keyword's value.
 */
export function eachSubschema(
  schema: Json,
  visit: (subschema: JsonObject | boolean, keyword: string, key?: string) => void,
  only?: ReadonlySet<string>,
): void {
  if (!isObject(schema)) return;
  for (const keyword of Object.keys(schema)) {
    if (only && !only.has(keyword)) continue;
    const value = schema[keyword];
    const form = subschemaForm(keyword, value);
    if (form === "one" && isSchema(value)) visit(value, keyword);
    if (form !== "many" || value === undefined || isScalar(value)) continue;
    for (const [key, item] of Object.entries(value)) if (isSchema(item)) visit(item, keyword, key);
  }
}

/** Whether this value of `keyword` is one subschema, a list or map of them, or neither. */
export function subschemaForm(keyword: string, value: Json | undefined): "one" | "many" | undefined {
  const holds = KEYWORDS.get(keyword)?.holds;
  if (isArray(value)) return holds === "list" || holds === "schema-or-list" ? "many" : undefined;
  if (holds === "map") return isObject(value) ? "many" : undefined;
  return (holds === "schema" || holds === "schema-or-list") && isSchema(value) ? "one" : undefined;
}

/** Whether `keyword` has any effect in this schema: the dialect has it, and no `$ref` silences it. */
export function honours(dialect: Dialect, schema: Json, keyword: string): boolean {
  if (!dialect.keywords.has(keyword)) return false;
  if (!dialect.refStandsAlone || keyword === "$ref" || KEYWORDS.get(keyword)?.judges === "nothing") return true;
  return typeof member(schema, "$ref") !== "string";
}
