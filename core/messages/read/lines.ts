import { parseStrictJson } from "../../json/parse-json";
import { readCurl } from "./curl";
import { readEvent } from "./event-stream";
import { type Excerpt, slice, stringContent, trim } from "./excerpt";
import { closingQuote, valueEnd } from "./extent";
import { readJson } from "./json";
import { inForm, lineEnd, matchAt, type Piece, type Reading } from "./piece";
import { routeIn } from "./route";
import { readYaml } from "./yaml";

const BLANK_LINES = /\s*[\r\n]/y;
const FENCE = /[ \t]*(`{3,}|~{3,})[ \t]*([\w-]*)[^`{\r\n]*(?:[\r\n]|$)/y;
/** At the start of a line, or straight after a value, any brace opens a message. `[info]` and `[12:00]` don't. */
const BARE_OPENER = /[\s,]*(?=\{|\[\s*(?:[{["'“]|$))/y;
/** Amid text it takes a quoted name, or the JSON-RPC member as Node prints it. */
const OPENER = /"(?:\[\s*)?\{(?:\s|\\[nrt])*\\"|(?:\[\s*)?\{\s*(?:["'“]|$|(?=[^{}]{0,200}\bjsonrpc: ))/g;

/** Finds the messages in text of any mixture of forms, line by line. */
export function readLines(outer: Excerpt): Piece[] {
  const pieces: Piece[] = [];
  for (let at = 0; at < outer.text.length; ) {
    at += matchAt(BLANK_LINES, outer.text, at)?.[0].length ?? 0;
    const reading = readFence(outer, at) ?? readEvent(outer, at) ?? readCurl(outer, at) ?? readLine(outer, at);
    for (const piece of reading.pieces) pieces.push(piece);
    at = Math.max(reading.end, at + 1);
  }
  return pieces;
}

/** JSON in a fence is found like any other, so only YAML needs the fence's end. */
function readFence(outer: Excerpt, start: number): Reading | undefined {
  const [line, marks, language = ""] = matchAt(FENCE, outer.text, start) ?? [];
  if (!line || !marks) return undefined;
  const from = start + line.length;
  if (!/^ya?ml$/i.test(language)) return { pieces: [], end: from };
  const close = outer.text.indexOf(marks, from);
  const end = close < 0 ? outer.text.length : close;
  return { pieces: readYaml(slice(outer, from, end)), end: lineEnd(outer.text, end) };
}

/** The messages that start on one line. The last may run on over further lines. */
function readLine(outer: Excerpt, lineStart: number): Reading {
  const { text } = outer;
  let end = lineEnd(text, lineStart);
  const whole = trim(slice(outer, lineStart, end));
  if (isOneValue(whole.text)) return { pieces: [readJson(whole, "json")], end };
  const pieces: Piece[] = [];
  let prefix: string | undefined;
  for (let at = lineStart, start = nextOpener(text, at, end); start !== undefined; start = nextOpener(text, at, end)) {
    prefix ??= text.slice(lineStart, start);
    const isEscaped = text[start] === '"';
    at = isEscaped ? closingQuote(text, start) + 1 : valueEnd(text, start, lineStart);
    const excerpt = slice(outer, start, at);
    const piece = readJson(isEscaped ? trim(stringContent(excerpt)) : excerpt, "json");
    pieces.push(piece.kind === "message" ? { ...piece, route: routeIn(prefix), unescaped: isEscaped } : piece);
    if (at > end) end = lineEnd(text, at);
  }
  if (prefix === undefined) return { pieces: whole.text ? [{ kind: "other", excerpt: whole }] : [], end };
  return { pieces: prefix.trim() ? inForm("log", pieces) : pieces, end };
}

function isOneValue(line: string): boolean {
  return /^(?:[-\d"[{]|true$|false$|null$)/.test(line) && /[\d"\]}el]$/.test(line.slice(-1))
    ? parseStrictJson(line) !== undefined
    : false;
}

function nextOpener(text: string, from: number, end: number): number | undefined {
  const rest = text.slice(from, end);
  const bare = matchAt(BARE_OPENER, rest, 0)?.[0].length;
  // Claude Desktop ends a line with `{ metadata: undefined }`.
  if (bare !== undefined && !rest.startsWith("{ metadata:", bare)) return from + bare;
  const found = matchAt(OPENER, rest, 0);
  return found ? from + found.index : undefined;
}
