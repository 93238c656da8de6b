import { codeFrameColumns } from "@babel/code-frame";
import { LINE_BREAK } from "@/core/json/lines";
import type { TextRange } from "@/core/messages/report";
import { printable } from "../terminal";

const BEFORE = 60;
const AFTER = 80;
const LINES_ABOVE = 2;

/** The library would start a new line at U+2028 and U+2029, where no editor does. */
const show = (part: string) => printable(part.replace(/[\t\u2028\u2029]/g, " "));
const clip = (line: string, width: number) => show(line.slice(0, width)) + (line.length > width ? "…" : "");

/**
 * The line that a place starts on, under the lines of its message that lead up to it. A log's line can be megabytes
 * long, so it is cut to a window around the place. The last line is the mark.
 */
export function codeFrame(text: string, { start, end, line, column }: TextRange, message: TextRange): string[] {
  const lineStart = start - column + 1;
  const from = Math.max(lineStart, start - BEFORE);
  const [rest = ""] = text.slice(start, start + AFTER + 1).split(LINE_BREAK, 1);
  const before = (from > lineStart ? "…" : "") + show(text.slice(from, start));
  const width = show(rest.slice(0, Math.min(end - start, AFTER))).length;
  const above = text
    .slice(Math.max(message.start - message.column + 1, lineStart - 1000), lineStart)
    .split(LINE_BREAK)
    .slice(lineStart - 1000 > message.start - message.column + 1 ? 1 : 0, -1)
    .slice(-LINES_ABOVE);
  const window = [...above.map((each) => clip(each, BEFORE + AFTER)), before + clip(rest, AFTER)].join("\n");
  const at = (offset: number) => ({ line, column: before.length + 1 + offset });
  const options = { startLine: line - above.length, linesAbove: LINES_ABOVE, linesBelow: 0 };
  return codeFrameColumns(window, { start: at(0), end: at(width) }, options).split("\n");
}
