import { openApiDialect } from "../dialects/dialects";
import { appendPointer, parentPointer } from "../json/pointer";
import { isObject, isScalar, type Json } from "../json/value";
import type { SchemaDocument } from "./document";
import type { Links } from "./link";

export const OPENAPI_SCHEMAS = "/components/schemas";

/** The schemas written in an API's operations, parameters and responses, by pointer. They have no names, and no pages. */
export function* inlineSchemas(value: Json, pointer = ""): Generator<[string, Json]> {
  if (isScalar(value) || pointer === OPENAPI_SCHEMAS) return;
  for (const [name, part] of Object.entries(value)) {
    if (name === "schema" && isObject(part)) yield [`${pointer}/schema`, part];
    else if (!/^(?:examples?$|x-)/.test(name)) yield* inlineSchemas(part, appendPointer(pointer, name));
  }
}

/** The pointers of a document's outermost schemas: its root, or an API's components and those in its operations. */
export function topSchemas({ source: { value = null }, outline }: SchemaDocument): string[] {
  if (!openApiDialect(value)) return [""];
  const components = outline.definitions.filter((pointer) => parentPointer(pointer) === OPENAPI_SCHEMAS);
  return [...components, ...Array.from(inlineSchemas(value), ([pointer]) => pointer)];
}

const OPENAPI_3_0_FORMS = /\b(?:nullable|exclusiveM(?:in|ax)imum)["']?\s*:\s*(?:true|false)\b/;

/**
 * The files that an OpenAPI 3.0 document was split into, each with the dialect's URI. They can't name it themselves, so
 * they are known by being referred to from there, and by a form that only that dialect has.
 */
export function partsOfApis(links: ReadonlyMap<SchemaDocument, Links>): Map<string, string> {
  const parts = new Map<string, string>();
  const seen = new Set<SchemaDocument>();
  for (const api of links.keys()) {
    const { nullable, uri } = api.outline.root.dialect;
    const reached = nullable ? [api] : [];
    for (const document of reached) {
      for (const { to } of links.get(document)?.outgoing ?? []) {
        const part = to.document;
        if (!part || seen.has(part) || part.dialectFrom !== "default" || part.defaultDialect) continue;
        seen.add(part);
        reached.push(part);
        if (OPENAPI_3_0_FORMS.test(part.source.text)) parts.set(part.path, uri);
      }
    }
  }
  return parts;
}
