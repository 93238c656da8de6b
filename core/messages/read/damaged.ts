import { parseStrictJson } from "../../json/parse-json";
import { isObject } from "../../json/value";
import { type Excerpt, spanOf } from "./excerpt";
import { LARGEST_REPAIR, pythonWords, TRUNCATED, withoutStrings } from "./json";
import { type Piece, type Unreadable, unreadable } from "./piece";

// Broken messages that no parser stumbles on: they would pass for another value, or for other text.

const PYTHON_VERSION = "jsonrpc='2.0'";

/** A logger cuts the middle out of a long message. From one string to another, that leaves JSON which nobody sent. */
export function unlessTruncated(piece: Piece): Piece {
  const cut = piece.kind === "message" ? TRUNCATED.exec(piece.excerpt.text) : null;
  if (!cut || piece.kind !== "message") return piece;
  const { form, excerpt, route } = piece;
  const at = { start: cut.index, end: cut.index + cut[0].length };
  return { kind: "unreadable", form, excerpt, route, cause: { code: "shortened", ellipsis: cut[0] }, at };
}

/** A line on which Python prints a message as an object: `JSONRPCRequest(jsonrpc='2.0', id=1)`. */
export function readPythonObject(excerpt: Excerpt): Unreadable | undefined {
  const { text } = excerpt;
  const start = text.indexOf(PYTHON_VERSION);
  if (start < 0 || /\{\s*\\*"/.test(text.slice(0, start))) return undefined;
  const cause = { code: "python", words: pythonWords(withoutStrings(text)), quotes: true } as const;
  return unreadable(excerpt, cause, { start, end: start + PYTHON_VERSION.length }, "log");
}

/** An object's members, copied without its braces. YAML would take their commas for text. */
export function readMembers(excerpt: Excerpt): Unreadable | undefined {
  const { text } = excerpt;
  const whole = text.startsWith('"') && text.length <= LARGEST_REPAIR ? `{${text.replace(/,$/, "")}}` : "";
  const value = parseStrictJson(whole);
  if (!isObject(value) || (Object.keys(value).length < 2 && !text.endsWith(","))) return undefined;
  const repair = { ...spanOf(excerpt), text: excerpt.encode(whole) };
  return { ...unreadable(excerpt, { code: "no-braces" }), repair };
}
