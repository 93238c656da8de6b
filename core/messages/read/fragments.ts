import { type Excerpt, slice } from "./excerpt";
import { readJson } from "./json";
import { type Piece, type Unreadable, unreadable } from "./piece";
import { routeIn } from "./route";

// Text in which no message opens, but which is not prose either. Passing over it would pass what nobody checked.

const SCALAR = String.raw`(?:\\*"[^"]{0,500}"|-?\d[\d.eE+-]{0,40}|true|false|null|\[[^[\]]{0,500}\]|\{\})`;
const REMAINS = [
  // A member, and the punctuation that follows one. `Tool "add": 3 calls` has none.
  String.raw`" ?: ?${SCALAR} ?(?:, ?(?:\\*"|$)|[}\]])`,
  `^"[^"]{0,200}" ?: ?(?:${SCALAR}|[[{])$`,
  // The end of a last value, with a brace that nothing opened.
  String.raw`^[^{]*(?:["\d}\]]|true|false|null)\}[,\]]?$`,
  String.raw`jsonrpc\\*" ?:`,
].map((source) => new RegExp(source));
const OPEN_LIST = /^\[ ?(?:-?[\d.]+|true|false|null) ?,[^\]]*$/;

export const isFragment = (text: string) => REMAINS.some((pattern) => pattern.test(text));

/** What is left of a message that was torn. Undefined for other text. */
export function readFragment(excerpt: Excerpt): Unreadable | undefined {
  const { text } = excerpt;
  const code = OPEN_LIST.test(text) ? "cut-off" : isFragment(text) ? "no-start" : undefined;
  return code && unreadable(excerpt, { code });
}

/** A brace behind the same words as the log's messages opens one too, however little it looks like JSON. */
export function withLabelledMessages(pieces: Piece[]): Piece[] {
  const labels = new Set(pieces.flatMap((piece) => (piece.kind === "message" && piece.route?.label) || []));
  if (labels.size === 0) return pieces;
  return pieces.map((piece) => {
    const { text } = piece.excerpt;
    const start = piece.kind === "other" ? text.indexOf("{") : -1;
    const route = start > 0 ? routeIn(text.slice(0, start)) : undefined;
    // A time alone stands before every line of a log.
    if (!route?.label || !labels.has(route.label) || !/[a-z]{2}|[<>←→]/i.test(route.label)) return piece;
    return { ...readJson(slice(piece.excerpt, start, text.length), "log"), route };
  });
}

/** Git's first marker, in a text that has the other two. Both sides of a conflict may well be valid. */
export function readConflict(excerpt: Excerpt): Unreadable | undefined {
  const { text } = excerpt;
  const start = text.search(/^<{7} /m);
  const rest = start < 0 ? "" : text.slice(start);
  const problem = { cause: "merge-conflict", offset: start, found: "<<<<<<<" } as const;
  if (!/^={7}$/m.test(rest) || !/^>{7} /m.test(rest)) return undefined;
  return unreadable(excerpt, { code: "unreadable", problem }, { start, end: start + problem.found.length });
}
