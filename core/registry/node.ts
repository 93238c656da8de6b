import { eachSubschema, isSchema } from "../dialects/walk";
import { appendPointer, isPointer, pointerTokens, step } from "../json/pointer";
import type { Json } from "../json/value";
import type { SchemaDocument } from "./document";
import type { Resource } from "./outline";

/** A schema with the place that it came from. */
export interface SchemaNode {
  readonly document: SchemaDocument;
  readonly pointer: string;
  readonly value: Json;
  /** The nearest resource around it, which gives its base URI and dialect. */
  readonly resource: Resource;
}

/** Undefined for a file that can't be read. */
export function rootNode(document: SchemaDocument): SchemaNode | undefined {
  const { value } = document.source;
  return value === undefined ? undefined : { document, pointer: "", value, resource: document.outline.root };
}

/** The schema that `tokens` lead to from `node`, if there is one. */
export function childNode(node: SchemaNode, ...tokens: readonly (string | number)[]): SchemaNode | undefined {
  let { pointer, resource } = node;
  let value: Json | undefined = node.value;
  const { resources } = node.document.outline;
  for (const token of tokens) {
    value = step(value, String(token));
    if (value === undefined) return undefined;
    pointer = appendPointer(pointer, token);
    if (resources.size > 1) resource = resources.get(pointer) ?? resource;
  }
  return isSchema(value) ? { document: node.document, pointer, value, resource } : undefined;
}

export function nodeAt(document: SchemaDocument, pointer: string): SchemaNode | undefined {
  const root = rootNode(document);
  return root && isPointer(pointer) ? childNode(root, ...pointerTokens(pointer)) : undefined;
}

export interface NodeUnderKeyword {
  readonly node: SchemaNode;
  readonly keyword: string;
  /** The name or index inside the keyword's value. */
  readonly key: string | undefined;
}

/** The direct subschemas, in source order, also those under keywords that the dialect ignores. */
export function nodesUnder(parent: SchemaNode, onlyUnder?: ReadonlySet<string>): NodeUnderKeyword[] {
  const found: NodeUnderKeyword[] = [];
  const add = (_: unknown, keyword: string, key?: string) => {
    const node = key === undefined ? childNode(parent, keyword) : childNode(parent, keyword, key);
    if (node) found.push({ node, keyword, key });
  };
  eachSubschema(parent.value, add, onlyUnder);
  return found;
}
