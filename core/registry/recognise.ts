import { dialectByUri, openApiDialect } from "../dialects/dialects";
import { KEYWORDS } from "../dialects/keywords";
import { isSchema, subschemaForm } from "../dialects/walk";
import { isArray, isJsonType, isObject, type Json, stringMember } from "../json/value";
import type { SourceFile } from "./source-file";

/** Keywords that are also everyday member names in data. */
const EVERYDAY = new Set(["id", "title", "description", "default", "format", "dependencies", "examples", "$schema"]);

const AMONG_EXAMPLES = /(?:^|\/)(?:examples?|samples?|fixtures)\/|\.(?:example|sample)\.\w+$/i;
const NAMED_AS_SCHEMA = /[./]schema\.\w+$/i;
const DIALECT_IN_TEXT = /\$schema["']?\s*:\s*["']?https?:\/\/json-schema\.org\//;

/** A file in doubt counts as a schema, so that its mistakes are reported. Among examples, it counts as data. */
export function holdsSchema({ name, text, value, problem }: SourceFile): boolean {
  const isExample = AMONG_EXAMPLES.test(name) && !NAMED_AS_SCHEMA.test(name);
  if (problem) return !isExample || problem.cause === "no-access" || DIALECT_IN_TEXT.test(text);
  return looksLikeSchema(value) && (!isExample || declaresDialect(value) || isPlainlySchema(value));
}

/** Tells a schema from the manifests, examples and other data that people keep beside their schemas. */
export function looksLikeSchema(value: Json): boolean {
  if (!isObject(value)) return typeof value === "boolean";
  if (declaresDialect(value)) return true;
  const entries = Object.entries(value).filter(([name]) => !name.startsWith("x-"));
  const signs = entries.filter(([name, item]) => isSign(name, item)).length;
  const keywords = entries.filter(([name]) => name !== "id" && KEYWORDS.has(name)).length;
  if (signs > 0) return signs > 1 || keywords * 2 >= entries.length;
  // With nothing but keywords it is a schema that says little, or one with a mistake in it.
  return entries.every(([name]) => KEYWORDS.has(name) && !["id", "default", "items", "dependencies"].includes(name));
}

function declaresDialect(value: Json): boolean {
  const declared = stringMember(value, "$schema");
  return Boolean(dialectByUri(declared) || openApiDialect(value) || declared?.includes("//json-schema.org/"));
}

/** It holds a subschema that is plainly one, or has a sign of its own and no `type` such as data would have. */
function isPlainlySchema(value: Json): boolean {
  if (!isObject(value)) return false;
  const hasOwnType = value.type !== undefined && !isSign("type", value.type);
  return Object.entries(value).some(([name, item]) => {
    if (!KEYWORDS.get(name)?.holds) return !hasOwnType && isSign(name, item);
    const isMany = subschemaForm(name, item) === "many" && typeof item === "object";
    return (isMany ? Object.values(item ?? {}) : [item]).some(isPlainlySchema);
  });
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
