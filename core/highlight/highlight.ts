import { formatJson } from "../json/format";
import { lineStarts } from "../json/lines";
import type { SourceNode, Span } from "../json/source-tree";
import { memoized } from "../memoized";
import { locateSource } from "../registry/positions";
import type { SourceFile } from "../registry/source-file";

/** A name, a string, any other value, or what stands between them. */
export type TokenKind = "name" | "string" | "value" | "";
export type HighlightedLine = readonly (readonly [text: string, kind?: TokenKind])[];

/** Some lines of a text, ready to draw. */
export interface HighlightedLines {
  /** The number of the first line. */
  readonly first: number;
  readonly lines: readonly HighlightedLine[];
  /** How many lines the whole text has. */
  readonly total: number;
}

type Token = Span & { readonly kind: TokenKind };

const LONGEST_LINE = 4000;

/** The lines from `first` up to and including `last`, or fewer where they pass `characters`. */
export function excerptOf(file: SourceFile, first: number, last: number, characters = 100_000): HighlightedLines {
  const source = unminified(file);
  const { spans, total } = lineSpans(source.text, first, last);
  const wanted: Span[] = [];
  let size = 0;
  for (const { start, end } of spans) {
    if (size > characters) break;
    wanted.push({ start, end });
    size += Math.min(end - start, LONGEST_LINE);
  }
  const tree = source.problem ? undefined : locateSource(source).tree;
  const range = { start: wanted[0]?.start ?? 0, end: wanted.at(-1)?.end ?? 0 };
  const tokens: Token[] = [];
  if (tree) collectTokens(tree, range, source.text, tokens);
  let next = 0;
  const lines = wanted.map(({ start, end }) => {
    const stop = Math.min(end, start + LONGEST_LINE);
    const line: [string, TokenKind?][] = [];
    let at = start;
    while ((tokens[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    for (let i = next, token = tokens[i]; token && token.start < stop; token = tokens[++i]) {
      if (token.start > at) line.push([source.text.slice(at, token.start)]);
      line.push([source.text.slice(Math.max(at, token.start), Math.min(token.end, stop)), token.kind]);
      at = Math.min(token.end, stop);
    }
    if (at < end) line.push([source.text.slice(at, stop) + (stop < end ? "…" : "")]);
    return line;
  });
  return { first, lines, total };
}

/** JSON on a single line is shown indented: there its line number tells nothing anyway. */
export const unminified = memoized((source: SourceFile): SourceFile => {
  const isMinified = source.syntax === "json" && !source.problem && !/[\r\n]/.test(source.text.trim());
  return isMinified && source.text.length >= 120 ? { ...source, text: formatJson(source.text) } : source;
});

/** Those of the lines from `first` to `last`, and how many lines there are in all. */
function lineSpans(text: string, first: number, last: number): { spans: Span[]; total: number } {
  const starts = lineStarts(text);
  if (starts.length > 1 && starts.at(-1) === text.length) starts.pop();
  const spans = starts.slice(first - 1, last).map((start, index) => {
    let end = starts[first + index] ?? text.length;
    while (end > start && "\r\n".includes(text.charAt(end - 1))) end--;
    return { start, end };
  });
  return { spans, total: starts.length };
}

/** The parser's own tree does the highlighting, so JSON and YAML need no grammar of their own. */
function collectTokens(node: SourceNode, range: Span, text: string, tokens: Token[]): void {
  if (node.end < range.start || (node.key ?? node).start > range.end) return;
  if (node.key) tokens.push({ start: node.key.start, end: node.key.end, kind: "name" });
  if (node.kind === "scalar" && node.end > node.start) {
    const isValue = /^(?:-?[\d.]+(?:e[+-]?\d+)?|true|false|null|~|\*\S+)$/i.test(text.slice(node.start, node.end));
    tokens.push({ start: node.start, end: node.end, kind: isValue ? "value" : "string" });
  }
  for (const child of node.children) collectTokens(child, range, text, tokens);
}
