import { appendPointer } from "../../json/pointer";
import type { SourceNode, Span } from "../../json/source-tree";
import type { Notice } from "../notice";
import type { Source } from "./text-edit";

export interface Loss {
  readonly notice: Notice;
  readonly pointer: string;
  readonly span: Span;
}

const MOST_LOSSES = 50;
const LONG_INTEGER = /^[-+]?\d{16,}$/;
const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;

/** What its receiver may lose of a text: the first of two equal keys, and the digits of a large number. */
export function lossesIn({ text, tree }: Source): Loss[] {
  const losses: Loss[] = [];
  const path: (string | number)[] = [];
  const add = (notice: Notice, span: Span) => {
    if (losses.length < MOST_LOSSES) losses.push({ notice, pointer: appendPointer("", ...path), span });
  };
  const visit = (node: SourceNode) => {
    const written = node.kind === "scalar" && text[node.start] !== '"' ? text.slice(node.start, node.end) : "";
    const read = roundedTo(written);
    if (read) add({ code: "rounded-number", written: written.slice(0, 60), read }, node);
    const names = new Set<string>();
    for (const [index, child] of node.children.entries()) {
      const { key } = child;
      path.push(key?.name ?? index);
      if (key && key.name !== "<<" && names.has(key.name)) add({ code: "duplicate-key", name: key.name }, key);
      if (key) names.add(key.name);
      visit(child);
      path.pop();
    }
  };
  visit(tree);
  return losses;
}

function roundedTo(written: string): string | undefined {
  if (NOT_FINITE.test(written)) return "null";
  const number = /^[-+]?\d/.test(written) ? Number(written) : Number.NaN;
  if (Math.abs(number) === Number.POSITIVE_INFINITY) return String(number);
  if (!LONG_INTEGER.test(written) || BigInt(written) === BigInt(number)) return undefined;
  return String(BigInt(number));
}
