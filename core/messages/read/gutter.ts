import { type Excerpt, join, type Part, trim } from "./excerpt";
import { lineEnd, matchAt } from "./piece";
import { bracketBalance } from "./value-end";

/** Times and line numbers change from line to line, and so does the padding before them. */
const TOKEN = / *\d+|./gs;
const BREAK = /\r\n|\r|\n/y;
const IN_VALUE = /^\s*(?:["'{}[\]]|-?\d|true|false|null|\.{3}|$)|^\s+\w+: /;
const LONGEST = 300;

/**
 * A value that opens at the end of a line and goes on behind a gutter: the time, container, line number or `>` that
 * starts each of its lines. Undefined where the next line doesn't start as this one does.
 */
export function behindGutter(outer: Excerpt, lineStart: number, start: number, firstEnd: number) {
  const { text } = outer;
  let end = firstEnd;
  if (!/^(?:\[\s*)?[[{]\s*$/.test(text.slice(start, Math.min(end, start + LONGEST)))) return undefined;
  const nextLine = () => end + (matchAt(BREAK, text, end)?.[0].length ?? 0);
  const gutter = gutterOf(text.slice(lineStart, start), text.slice(nextLine(), lineEnd(text, nextLine())));
  if (!gutter) return undefined;
  const parts: Part[] = [{ start, end }];
  for (let depth = bracketBalance(text.slice(start, end)); depth > 0 && end < text.length; ) {
    const width = matchAt(gutter, text, nextLine())?.[0].length;
    const line = { start: nextLine() + (width ?? 0), end: lineEnd(text, nextLine()) };
    const content = text.slice(line.start, line.end);
    // Under a brace, an opening that isn't indented belongs to the next message.
    if (!width || !IN_VALUE.test(content) || (text[start] === "{" && content.startsWith("{"))) break;
    parts.push({ start: end, end: nextLine() }, line);
    depth += bracketBalance(content);
    end = line.end;
  }
  const written = matchAt(gutter, text, lineStart)?.[0] ?? "";
  const encode = (replacement: string) => replacement.replace(/\n(?!$)/g, () => `\n${written}`);
  return parts.length > 1 ? { excerpt: trim(join(outer, parts, encode)), end } : undefined;
}

function gutterOf(prefix: string, next: string): RegExp | undefined {
  const shape = (line: string) =>
    (line.slice(0, LONGEST).match(TOKEN) ?? []).map((token) =>
      /\d/.test(token) ? " *\\d+(?!\\d)" : token.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"),
    );
  const [above, below] = [shape(prefix), shape(next)];
  const differs = above.findIndex((token, index) => token !== below[index]);
  const common = above.slice(0, differs < 0 ? undefined : differs).join("");
  // A quote is where the names of an indented value start.
  return /^\s*(?:$|["'])/.test(common) ? undefined : new RegExp(common, "y");
}
