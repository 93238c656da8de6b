import { dialectByUri, openApiDialect } from "../dialects/dialects";
import { KEYWORDS } from "../dialects/keywords";
import { isSchema, subschemaForm } from "../dialects/walk";
import { isArray, isJsonType, isObject, type Json, stringMember } from "../json/value";

/** Keywords that are also everyday member names in data. */
const EVERYDAY = new Set(["id", "title", "description", "default", "format", "dependencies", "examples", "$schema"]);

/** Tells a schema from the manifests, examples and other data that people keep beside their schemas. */
export function looksLikeSchema(value: Json): boolean {
  if (!isObject(value)) return typeof value === "boolean";
  const declared = stringMember(value, "$schema");
  if (dialectByUri(declared) || openApiDialect(value) || declared?.includes("//json-schema.org/")) return true;
  const entries = Object.entries(value).filter(([name]) => !name.startsWith("x-"));
  const signs = entries.filter(([name, item]) => isSign(name, item)).length;
  const keywords = entries.filter(([name]) => name !== "id" && KEYWORDS.has(name)).length;
  if (signs > 0) return signs > 1 || keywords * 2 >= entries.length;
  // With nothing but keywords it is a schema that says little, or one with a mistake in it.
  return entries.every(([name]) => KEYWORDS.has(name) && !["id", "default", "items", "dependencies"].includes(name));
}

/** Whether this member is a keyword with the kind of value that only a schema would give it. */
function isSign(name: string, value: Json): boolean {
  const keyword = KEYWORDS.get(name);
  if (!keyword || EVERYDAY.has(name)) return false;
  if (name === "type") return isArray(value) ? value.every(isJsonType) : isJsonType(value);
  if (name === "required" || name === "enum") return isArray(value);
  if (name === "pattern") return typeof value === "string";
  if (!keyword.holds) return name.startsWith("$") || !keyword.descriptive;
  const form = subschemaForm(name, value);
  if (form === "one") return looksLikeSubschema(value);
  return form === "many" && typeof value === "object" && Object.values(value ?? {}).some(looksLikeSubschema);
}

function looksLikeSubschema(value: Json): boolean {
  if (!isObject(value)) return isSchema(value);
  const names = Object.keys(value);
  return names.length === 0 || names.some((name) => name !== "id" && KEYWORDS.has(name));
}
