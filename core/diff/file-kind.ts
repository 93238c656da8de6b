import { openApiDialect } from "../dialects/dialects";
import { isArray, type Json, member, stringMember } from "../json/value";

const has = (value: Json | undefined, name: string) => member(value, name) !== undefined;
const isToolList = (tools: Json | undefined) => isArray(tools) && tools.some((tool) => has(tool, "inputSchema"));

const SIGNS = {
  openapi: (value) => openApiDialect(value) !== undefined,
  swagger: (value) => has(value, "swagger") && ["info", "paths", "definitions"].some((name) => has(value, name)),
  asyncapi: (value) => has(value, "asyncapi"),
  openrpc: (value) => has(value, "openrpc"),
  crd: (value) => stringMember(value, "kind") === "CustomResourceDefinition",
  avro: (value) =>
    (stringMember(value, "type") === "record" && isArray(member(value, "fields"))) ||
    (stringMember(value, "type") === "enum" && isArray(member(value, "symbols"))),
  tools: (value) => [value, member(value, "tools"), member(member(value, "result"), "tools")].some(isToolList),
} satisfies Record<string, (value: Json | undefined) => boolean>;

/** A kind of file that describes data, as a schema does, and is not one. */
export type FileKind = keyof typeof SIGNS;

const isKind = (name: string): name is FileKind => name in SIGNS;

export function fileKindOf(value: Json | undefined): FileKind | undefined {
  return Object.keys(SIGNS)
    .filter(isKind)
    .find((kind) => SIGNS[kind](value));
}
