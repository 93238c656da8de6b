import type { Place } from "@/core/messages/report";
import { printable } from "../terminal";

const BEFORE = 60;
const AFTER = 80;

/** The line that a place starts on, cut to a window around it, with a mark underneath. */
export function codeFrame(text: string, { start, end, line, column }: Place): [source: string, mark: string] {
  const show = (part: string) => printable(part.replaceAll("\t", "  "));
  const lineStart = start - column + 1;
  const from = Math.max(lineStart, start - BEFORE);
  const [rest = ""] = text.slice(start, start + AFTER + 1).split(/[\r\n]/, 1);
  const before = (from > lineStart ? "…" : "") + show(text.slice(from, start));
  const after = show(rest.slice(0, AFTER)) + (rest.length > AFTER ? "…" : "");
  const marked = show(rest.slice(0, Math.min(end - start, AFTER)));
  const gutter = String(line).padStart(4);
  return [
    `${gutter} | ${before}${after}`,
    `${" ".repeat(gutter.length)} | ${" ".repeat(before.length)}${"^".repeat(marked.length || 1)}`,
  ];
}
