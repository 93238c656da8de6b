import { appendPointer, parentPointer, pointerTokens } from "@/core/json/pointer";
import { isArray, isObject, type Json } from "@/core/json/value";
import type { SchemaNode } from "@/core/registry/node";
import type { Registry } from "@/core/registry/registry";
import { filesIn, sharedRegistry } from "./registries";
import { sharedPath } from "./shared-material";

export interface Sample {
  readonly name: string;
  readonly registry: Registry;
  readonly node: SchemaNode;
  readonly value: Json;
}

/** The documents in a folder of the corpus, each with the schema that `targetFor` names for its subfolder. */
function samples(schemas: string, folder: string, targetFor: (subfolder: string) => string): Sample[] {
  const registry = sharedRegistry(schemas);
  return filesIn(sharedPath(folder)).flatMap(({ name, value }) => {
    const node = registry.node(targetFor(name.split("/")[0] ?? ""));
    return node && value !== undefined ? { name, registry, node, value } : [];
  });
}

export function schemaStoreSamples(kind: "valid" | "invalid"): Sample[] {
  return samples("corpus/schemastore/schemas", `corpus/schemastore/${kind}`, (schema) => schema);
}

/** The official examples, each under `definition`, or else under its own type. */
export function mcpSamples(definition?: string): Sample[] {
  const target = (type: string) => `2026-07-28/schema#/$defs/${definition ?? type}`;
  return samples("corpus/mcp/schemas", "corpus/mcp/examples-2026-07-28", target);
}

/** A copy with another value at `pointer`; with undefined, without that property or item. */
export function edited(root: Json, pointer: string, value: Json | undefined): Json {
  const edit = (at: Json | undefined, [token, ...rest]: string[]): Json | undefined => {
    if (token === undefined) return value;
    if (isArray(at))
      return at.map((item, i) => (`${i}` === token ? edit(item, rest) : item)).filter((item) => item !== undefined);
    const members = new Map(Object.entries(isObject(at) ? at : {}));
    const member = edit(members.get(token), rest);
    if (member === undefined) members.delete(token);
    else members.set(token, member);
    return Object.fromEntries(members);
  };
  return edit(root, pointerTokens(pointer)) ?? null;
}

export interface Mutation {
  readonly kind: "delete" | "retype" | "misspell";
  readonly pointer: string;
  readonly value: Json | undefined;
  /** Where the first error belongs. */
  readonly place: string;
}

/** Every way to delete a property, change a type or misspell a string. Many leave the document valid. */
export function mutationsOf(value: Json, pointer = "", isProperty = false): Mutation[] {
  const own: Mutation[] = [];
  if (isProperty) own.push({ kind: "delete", pointer, value: undefined, place: parentPointer(pointer) });
  if (pointer) own.push({ kind: "retype", pointer, value: typeof value === "string" ? 12345 : "text", place: pointer });
  if (typeof value === "string" && value.length > 2) {
    own.push({ kind: "misspell", pointer, value: `${value.slice(0, -1)}q${value.slice(-1)}`, place: pointer });
  }
  const parts = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [...own, ...parts.flatMap(([key, part]) => mutationsOf(part, appendPointer(pointer, key), isObject(value)))];
}
