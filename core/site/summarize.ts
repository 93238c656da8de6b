import { annotation } from "../registry/annotations";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";

export function summarize(_registry: Registry, node: SchemaNode, locale: string) {
  const types: string[] = [];
  return { types, title: annotation(node, "title", locale), description: annotation(node, "description", locale) };
}
