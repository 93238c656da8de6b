import { parseStrictJson } from "../../json/parse-json";
import { lineEnd, matchAt } from "./piece";

const NEXT_LINE = /\s*/y;
/** A line that starts with a message in a string stands by itself. */
const CONTINUES = /^(?!"\[?\{\\")(?:[\]},:"'“”/]|\.{3}|…)/;
/** After a value's end, these show that a bracket closed it too early. */
const LEFTOVER = /\s*(?:[\]}]|,?\s*"[^"\n]*"\s*:)/y;

/**
 * Where the JSON value that opens at `start` ends. One whose brackets don't close ends before the first line that
 * can't belong to it, so that a broken line doesn't hide the next.
 */
export function valueEnd(text: string, start: number, lineStart: number): number {
  const indent = text.slice(lineStart, start).search(/\S|$/);
  const beginsLine = lineStart + indent === start;
  const isSpread = text[start] === "[" || /^[ \t]*(?:[\r\n]|$)/.test(text.slice(start + 1, start + 80));
  const open: string[] = [];
  let last = start;
  let overran = false;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    const previous = text.charAt(last);
    if (character === "\n" || character === "\r") {
      const space = matchAt(NEXT_LINE, text, at)?.[0] ?? "";
      const next = at + space.length;
      const depth = space.length - 1 - Math.max(space.lastIndexOf("\n"), space.lastIndexOf("\r"));
      const awaited = isSpread && (previous === ":" || (open.at(-1) === "[" && "[,".includes(previous)));
      if (depth <= indent && !awaited && !CONTINUES.test(text.slice(next, next + 5))) break;
      at = next - 1;
    } else if (text.startsWith("//", at)) at = lineEnd(text, at) - 1;
    else if (text.startsWith("/*", at)) at = commentEnd(text, at);
    else if (character !== " " && character !== "\t") {
      if (character === '"' || (character === "'" && "{[,:".includes(previous))) at = closingQuote(text, at);
      else if (character === "{" || character === "[") open.push(character);
      else if ((character === "}" || character === "]") && open.pop() && open.length === 0 && !overran) {
        overran = beginsLine && matchAt(LEFTOVER, text, at + 1) !== null;
        if (!overran) return at + 1;
      }
      last = at;
    }
  }
  return last + 1;
}

const LONGEST_WRAPPED = 100_000;
/** Up to the first line break that is not inside a string. */
const WRAPPED = /^(?:[^"\r\n]|"(?:[^"\\]|\\.)*")*/;

/** Where the value at `start` ends, if all that is wrong with it is a line break in a string. */
export function wrappedEnd(text: string, start: number): number | undefined {
  const joined = WRAPPED.exec(text.slice(start, start + LONGEST_WRAPPED))?.[0].replace(/[\r\n]/g, " ") ?? "";
  const length = valueEnd(joined, 0, 0);
  return parseStrictJson(joined.slice(0, length)) === undefined ? undefined : start + length;
}

/** The offset of the quote that closes the string at `start`; of its line's last character if none does. */
export function closingQuote(text: string, start: number, quote = text[start]): number {
  for (let at = start + 1; at < text.length; at++) {
    const character = text[at];
    if (character === quote) return at;
    if (character === "\n" || character === "\r") return at - 1;
    if (character === "\\" && !/[\r\n]/.test(text.charAt(at + 1))) at++;
  }
  return text.length - 1;
}

/** How many more brackets a line opens than it closes, outside its strings. */
export function bracketBalance(line: string): number {
  let balance = 0;
  for (let at = 0; at < line.length; at++) {
    const character = line.charAt(at);
    if (character === '"') at = closingQuote(line, at);
    else if (character === "{" || character === "[") balance++;
    else if (character === "}" || character === "]") balance--;
  }
  return balance;
}

function commentEnd(text: string, start: number): number {
  const length = text.slice(start, start + 10_000).indexOf("*/", 2);
  return length < 0 ? start : start + length + 1;
}
