import { OPENAPI_3_0, OPENAPI_3_1 } from "../../dialects/dialects";
import { appendPointer, valueAt } from "../../json/pointer";
import { isObject, isScalar, type Json, member } from "../../json/value";
import type { DocumentKind } from "../kind";
import { apiHeading, apiParts, holdsUnder } from "./parts";

const SCHEMAS = "/components/schemas";

/** In YAML, `3.0` without quotes is a number. */
function versionOf(root: Json | undefined): string {
  const version = member(root, "openapi");
  return typeof version === "string" || typeof version === "number" ? `${version}` : "";
}

/** Those written in operations, parameters and responses. */
function* inlineSchemas(value: Json, pointer = ""): Generator<[string, Json]> {
  if (isScalar(value) || pointer === SCHEMAS) return;
  for (const [name, part] of Object.entries(value)) {
    if (name === "schema" && isObject(part)) yield [`${pointer}/schema`, part];
    else if (!/^(?:examples?$|x-)/.test(name)) yield* inlineSchemas(part, appendPointer(pointer, name));
  }
}

export const OPENAPI: DocumentKind = {
  // Settings may have an `openapi` too.
  recognises: (root) =>
    /^3(\.|$)/.test(versionOf(root)) &&
    ["info", "paths", "components", "webhooks"].some((name) => member(root, name) !== undefined),
  dialect: (root) => (/^3(\.0|$)/.test(versionOf(root)) ? OPENAPI_3_0 : OPENAPI_3_1),
  readsRootAsSchema: false,
  holders: [SCHEMAS],
  inlineSchemas,
  heading: apiHeading,
  bundled: (root) => ({ components: { schemas: valueAt(root, SCHEMAS) ?? {} } }),
  // Of its revision only the dialect counts.
  parts: (root) => apiParts(root).filter(({ pointer }) => pointer !== "/openapi"),
  holdsUnder,
};
