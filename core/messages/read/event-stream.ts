import { parseStrictJson } from "../../json/parse-json";
import { type Excerpt, join, type Part, trim } from "./excerpt";
import { isFragment } from "./fragments";
import { readJson } from "./json";
import { matchAt, type ReadPieces } from "./piece";
import { nextValueStart } from "./value-start";

const FIELD = /[ \t]*(data|event|id|retry|): ?([^\r\n]*)(\r\n|\r|\n|$)/dy;
const JSON_START = /^\s*(?:\{|\[\s*\{)/;

/** Reads one server-sent event. Its `data` lines join into one message (HTML Standard, 9.2.6). */
export function readEvent(outer: Excerpt, start: number): ReadPieces | undefined {
  const data: Part[] = [];
  let end = start;
  for (let field = matchAt(FIELD, outer.text, end); field; field = matchAt(FIELD, outer.text, end)) {
    const [line, name, content = ""] = field;
    // Only `data` carries a message, so a line that has one behind another name or a colon is no field.
    if (name !== "data" && (nextValueStart(content, 0, content.length) !== undefined || isFragment(content))) break;
    // Copying from a browser's tools loses the blank lines between events.
    const previous = data.at(-1);
    const isComplete = previous && /\}\s*$/.test(outer.text.slice(previous.start, previous.end));
    if (isComplete && (name !== "data" || JSON_START.test(content))) break;
    // Documentation spreads a message over lines that have no field name.
    if (name === "data" && !previous && content.trim() === "{" && !matchAt(FIELD, outer.text, end + line.length)) break;
    end += line.length;
    if (name === "data") data.push({ start: field.indices?.[2]?.[0] ?? end, end });
  }
  if (end === start) return undefined;
  const excerpt = trim(join(outer, data, (text) => text.replaceAll("\n", "\ndata: ")));
  // A server that sends a number is counting, to keep the stream open.
  const isJson = JSON_START.test(excerpt.text) || typeof (parseStrictJson(excerpt.text) ?? 0) !== "number";
  if (isJson || nextValueStart(excerpt.text, 0, excerpt.text.length) !== undefined || isFragment(excerpt.text))
    return { pieces: [readJson(excerpt, "event-stream")], end };
  return { pieces: excerpt.text ? [{ kind: "other", excerpt }] : [], end };
}
