import { isSchema } from "../dialects/walk";
import { appendPointer, valueAt } from "../json/pointer";
import { isArray, isObject, type Json, member, stringMember } from "../json/value";
import { JSON_SCHEMA } from "./json-schema/json-schema";
import type { DocumentKind } from "./kind";
import { OPENAPI } from "./openapi/openapi";

const has = (value: Json | undefined, name: string) => member(value, name) !== undefined;
const isToolList = (tools: Json | undefined) => isArray(tools) && tools.some((tool) => has(tool, "inputSchema"));

/** A kind that is only recognised, so that it can be named. What refers into such a file finds plain JSON Schema. */
const unread = (recognises: DocumentKind["recognises"]): DocumentKind => ({ ...JSON_SCHEMA, recognises });

/** The first that recognises a document has it. Any other is JSON Schema. */
const KINDS = {
  openapi: OPENAPI,
  swagger: unread((root) => has(root, "swagger") && ["info", "paths", "definitions"].some((name) => has(root, name))),
  asyncapi: unread((root) => has(root, "asyncapi")),
  openrpc: unread((root) => has(root, "openrpc")),
  crd: unread((root) => stringMember(root, "kind") === "CustomResourceDefinition"),
  avro: unread(
    (root) =>
      (stringMember(root, "type") === "record" && isArray(member(root, "fields"))) ||
      (stringMember(root, "type") === "enum" && isArray(member(root, "symbols"))),
  ),
  tools: unread((root) => [root, member(root, "tools"), member(member(root, "result"), "tools")].some(isToolList)),
};

/** A kind of file that describes data, as a schema does, and is not one. */
export type FileKind = keyof typeof KINDS;

const NAMES = Object.keys(KINDS).filter((name): name is FileKind => name in KINDS);

export function fileKindOf(root: Json | undefined): FileKind | undefined {
  return NAMES.find((name) => KINDS[name].recognises(root));
}

export function kindOf(root: Json | undefined): DocumentKind {
  const name = fileKindOf(root);
  return name ? KINDS[name] : JSON_SCHEMA;
}

/** The schemas in the kind's holders, by pointer. */
export function namedSchemas({ holders }: DocumentKind, root: Json): [string, Json][] {
  return holders.flatMap((holder) => {
    const members = valueAt(root, holder);
    return Object.entries(isObject(members) ? members : {})
      .filter(([, schema]) => isSchema(schema))
      .map(([name, schema]): [string, Json] => [appendPointer(holder, name), schema]);
  });
}

/** A document's outermost schemas, by pointer. */
export function topSchemas(kind: DocumentKind, root: Json = null): Map<string, Json> {
  return new Map(kind.readsRootAsSchema ? [["", root]] : [...namedSchemas(kind, root), ...kind.inlineSchemas(root)]);
}
