import { visit } from "jsonc-parser";
import { type Document, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { pointerTokens } from "./pointer";
import type { Syntax } from "./read-problem";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where a value stands in its text. Duplicate keys are all kept, in their order. */
export interface SourceNode extends Span {
  readonly kind: "object" | "array" | "scalar";
  readonly key: (Span & { readonly name: string }) | undefined;
  readonly children: readonly SourceNode[];
}

const NO_CHILDREN: readonly SourceNode[] = [];

/** The tree of a text that `parseText` could read. */
export function sourceTree(text: string, syntax: Syntax): SourceNode {
  return syntax === "json" ? jsonTree(text) : yamlTree(yamlDocument(text).contents);
}

/** The node at `pointer`, or its nearest ancestor that is written out (below a YAML alias, say). */
export function findSourceNode(tree: SourceNode, pointer: string): SourceNode {
  let node = tree;
  for (const token of pointerTokens(pointer)) {
    const child =
      node.kind === "array" ? node.children[Number(token)] : node.children.findLast(({ key }) => key?.name === token);
    if (!child) break;
    node = child;
  }
  return node;
}

export function jsonTree(text: string): SourceNode {
  const roots: SourceNode[] = [];
  const open: { end: number; children: SourceNode[] }[] = [{ end: 0, children: roots }];
  let key: SourceNode["key"];
  const add = (node: SourceNode) => {
    open.at(-1)?.children.push(node);
    key = undefined;
  };
  const begin = (kind: "object" | "array") => (start: number) => {
    const node = { kind, key, start, end: start, children: [] };
    add(node);
    open.push(node);
  };
  const close = (offset: number) => {
    const node = open.pop();
    if (node) node.end = offset + 1;
  };
  visit(
    text,
    {
      onObjectBegin: begin("object"),
      onArrayBegin: begin("array"),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: (name, start, length) => {
        key = { name, start, end: start + length };
      },
      onLiteralValue: (_, start, length) =>
        add({ kind: "scalar", key, start, end: start + length, children: NO_CHILDREN }),
    },
    { allowTrailingComma: true },
  );
  return roots[0] ?? { kind: "scalar", key: undefined, start: 0, end: 0, children: NO_CHILDREN };
}

/** YAML 1.2's core schema keeps dates and the words `on` and `no` as strings. */
export function yamlDocument(text: string): Document.Parsed {
  // The specification counts a lone carriage return as a line break, and the library doesn't.
  return parseDocument(text.replace(/\r(?!\n)/g, "\n"), {
    schema: "core",
    merge: true,
    uniqueKeys: false,
    resolveKnownTags: false,
    prettyErrors: false,
    logLevel: "error",
  });
}

export function yamlName(key: unknown): string {
  return isScalar(key) ? String(key.value ?? "") : String(key);
}

export function yamlTree(node: unknown, key?: SourceNode["key"]): SourceNode {
  const span = yamlSpan(node) ?? { start: key?.end ?? 0, end: key?.end ?? 0 };
  if (isSeq(node)) {
    return { kind: "array", key, ...span, children: node.items.map((item) => yamlTree(item)) };
  }
  if (!isMap(node)) return { kind: "scalar", key, ...span, children: NO_CHILDREN };
  const children = node.items.map((pair) =>
    yamlTree(pair.value, { name: yamlName(pair.key), ...(yamlSpan(pair.key) ?? span) }),
  );
  return { kind: "object", key, ...span, children };
}

function yamlSpan(node: unknown): Span | undefined {
  return isNode(node) && node.range ? { start: node.range[0], end: node.range[1] } : undefined;
}
