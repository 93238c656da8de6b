import type { ReferenceKeyword } from "../dialects/keywords";
import { stringMember } from "../json/value";
import { nodeAt, type SchemaNode } from "./node";
import type { Resolver } from "./resolver";
import { decodeOnce, splitFragment } from "./uri";

/** For each dynamic anchor, the outermost schema on the way here that has it (2020-12 core, 8.2.3.2). */
export type DynamicScope = ReadonlyMap<string, SchemaNode>;

export const EMPTY_SCOPE: DynamicScope = new Map();

/** The scope inside `node`'s resource: the same object where that adds no anchor. */
export function enterScope(scope: DynamicScope, node: SchemaNode): DynamicScope {
  let entered = scope;
  for (const [name, pointer] of node.resource.dynamicAnchors) {
    const anchor = entered.has(name) ? undefined : nodeAt(node.document, pointer);
    if (anchor) entered = new Map(entered).set(name, anchor);
  }
  return entered;
}

/** Where the reference keyword in `node` leads; undefined where it is absent or broken. */
export function followReference(
  resolver: Resolver,
  node: SchemaNode,
  keyword: ReferenceKeyword,
  scope: DynamicScope,
): SchemaNode | undefined {
  const text = stringMember(node.value, keyword);
  if (text === undefined) return undefined;
  const target = resolver.resolve(node, text).node;
  if (!target || keyword === "$ref") return target;
  const name = decodeOnce(splitFragment(text)[1]);
  return target.resource.dynamicAnchors.get(name) === target.pointer ? (scope.get(name) ?? target) : target;
}
