import { format } from "jsonc-parser";
import type { Span } from "./source-tree";

/** Changes only white space, so comments, duplicate keys and the digits of numbers stay. */
export function formatJson(text: string): string {
  const edits = format(text, undefined, { tabSize: 2, insertSpaces: true, eol: "\n" });
  return withEdits(
    text,
    edits.map(({ offset, length, content }) => ({ start: offset, end: offset + length, text: content })),
  );
}

/** For edits in their order. In one pass: the parser's own `applyEdits` copies the text for each edit. */
export function withEdits(text: string, edits: readonly (Span & { readonly text: string })[]): string {
  const pieces = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return pieces.join("") + text.slice(edits.at(-1)?.end ?? 0);
}
