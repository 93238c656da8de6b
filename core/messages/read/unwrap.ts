import { findSourceNode, sourceTree } from "../../json/source-tree";
import { isArray, isObject, type Json, member, stringMember } from "../../json/value";
import { slice, stringContent } from "./excerpt";
import { readLines } from "./lines";
import { inForm, type Message, type Piece } from "./piece";
import { routeIn } from "./route";

export function isRpc(value: Json | undefined): boolean {
  return member(value, "jsonrpc") !== undefined;
}

/** A line as Docker's json-file driver writes it. */
export function isContainerRecord({ value }: Message): boolean {
  return ["log", "stream", "time"].every((name) => stringMember(value, name) !== undefined);
}

/** The messages inside a batch, an escaped string or a structured log's record; else the piece itself. */
export function unwrap(piece: Piece): Piece[] {
  if (piece.kind !== "message" || piece.syntax !== "json" || isRpc(piece.value)) return [piece];
  const { value, excerpt } = piece;
  const tree = () => sourceTree(excerpt.text, "json");
  if (typeof value === "string") return /^\s*["[{]/.test(value) ? inString(piece, tree()) : [piece];
  if (isArray(value)) {
    if (!value.some(isRpc)) return [piece];
    return tree().children.map(({ start, end }, index) => ({
      ...piece,
      form: "batch",
      excerpt: slice(excerpt, start, end),
      value: value[index] ?? null,
      looseAt: piece.looseAt !== undefined && piece.looseAt < end ? Math.max(0, piece.looseAt - start) : undefined,
    }));
  }
  if (!isObject(value)) return [piece];
  if (isContainerRecord(piece)) return inForm("log", inString(piece, findSourceNode(tree(), "/log"), false));
  // A record takes one line. A document that merely quotes a message is left whole.
  const held = Object.entries(value).find(([, item]) => isRpc(item) || (typeof item === "string" && quotesRpc(item)));
  const node = held && !excerpt.text.includes("\n") && tree().children.findLast(({ key }) => key?.name === held[0]);
  if (!node) return [piece];
  const labels = Object.values(value).filter((item) => typeof item === "string" && item !== held[1]);
  const route = routeIn(labels.join(" "));
  if (typeof held[1] !== "string") {
    return [{ ...piece, form: "log", route, excerpt: slice(excerpt, node.start, node.end), value: held[1] }];
  }
  return inForm("log", inString({ ...piece, route }, node, false));
}

function quotesRpc(text: string): boolean {
  return text.includes("{") && text.includes('"jsonrpc"');
}

function inString(piece: Message, { start, end }: { start: number; end: number }, unescaped = true): Piece[] {
  return readLines(stringContent(slice(piece.excerpt, start, end)))
    .map((inner): Piece => {
      if (inner.kind !== "message") return inner;
      return { ...inner, form: "escaped", unescaped, route: inner.route?.way ? inner.route : piece.route };
    })
    .flatMap(unwrap);
}
