import { KEYWORDS } from "../../dialects/keywords";
import { isSchema, subschemaForm } from "../../dialects/walk";
import { appendPointer, parentPointer } from "../../json/pointer";
import { isArray, isJsonType, isObject, type Json, member } from "../../json/value";
import { nearest } from "../../suggest";
import type { DocumentRule } from "../rule";

/** Keywords of editors, validators and OpenAPI that lie close to a standard one. */
const EXTENSIONS = new Set(["example", "comment", "id", "schema", "formatMinimum", "formatMaximum", "patternRequired"]);
/** Other words for a keyword, which no spelling rule finds. */
const SYNONYMS = new Map([
  ["min", "minimum"],
  ["max", "maximum"],
  ["minValue", "minimum"],
  ["maxValue", "maximum"],
  ["regex", "pattern"],
  ["unique", "uniqueItems"],
  ["ref", "$ref"],
  ["defaultValue", "default"],
  ["desc", "description"],
]);
const SPELLABLE = [...KEYWORDS.keys()].filter((keyword) => keyword !== "id");

export const misspeltKeyword: DocumentRule = function* ({ subschemas }) {
  // Any name will do for a map of definitions, as long as pointers lead into it.
  const holders = new Set(subschemas.flatMap(({ node, parent }) => (parent ? [] : parentPointer(node.pointer))));
  const suggestions = new Map<string, string | undefined>();
  for (const { node, json } of subschemas) {
    for (const written of Object.keys(json)) {
      if (KEYWORDS.has(written) || EXTENSIONS.has(written) || /^(?:x-|_)/i.test(written)) continue;
      if (!suggestions.has(written)) {
        suggestions.set(written, SYNONYMS.get(written) ?? nearest(written, SPELLABLE, { sure: true }));
      }
      const suggestion = suggestions.get(written);
      if (!suggestion || suggestion in json || !couldBe(suggestion, json[written] ?? null)) continue;
      const at = appendPointer(node.pointer, written);
      if (!holders.has(at)) yield { code: "keyword-typo", at, written, suggestion };
    }
    const keyword = "additionalProperties";
    if (member(json.properties, keyword) === false && !(keyword in json)) {
      yield { code: "keyword-as-property", at: `${node.pointer}/properties/${keyword}`, keyword };
    }
  }
};

/** Whether the value has the form that the keyword takes. If not, the name probably means something else. */
function couldBe(keyword: string, value: Json): boolean {
  const { holds } = KEYWORDS.get(keyword) ?? {};
  if (holds === "map") return isObject(value) && Object.values(value).every((each) => isSchema(each) || isArray(each));
  if (holds) return subschemaForm(keyword, value) !== undefined;
  if (keyword === "type") return [value].flat().every(isJsonType);
  if (keyword === "default" || keyword === "const") return true;
  if (["enum", "examples", "required"].includes(keyword)) return isArray(value);
  if (["dependentRequired", "$vocabulary"].includes(keyword)) return isObject(value);
  if (["uniqueItems", "readOnly", "writeOnly", "deprecated"].includes(keyword)) return typeof value === "boolean";
  return typeof value === (/^(?:min|max|exclusive|multiple)/.test(keyword) ? "number" : "string");
}
