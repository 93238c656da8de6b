import { isObject, member, stringMember } from "../../json/value";
import type { Piece } from "./piece";
import { isRpc } from "./unwrap";

const RPC_NAME = /jsonrpc|\b(?:method|result|params)\\?["'”]? ?:/;

/** In a log of JSON-RPC, the JSON that other lines happen to print is no message. */
export function withoutChatter(pieces: Piece[]): Piece[] {
  const calls = pieces.filter((piece) => piece.kind === "message" && isRpc(piece.value));
  if (calls.length === 0) return pieces;
  const isLog = calls.some((piece) => piece.kind === "message" && piece.form === "log");
  const hasText = pieces.some(({ kind }) => kind === "other");
  // Amid text a bare number is a chunk's size or a count. In pure JSON Lines it is on the wire, and a fault.
  const isChatter = (piece: Piece) =>
    isLog ? !resemblesRpc(piece) : hasText && piece.kind === "message" && typeof piece.value === "number";
  return pieces.map((piece) => (isChatter(piece) ? { kind: "other", excerpt: piece.excerpt } : piece));
}

function resemblesRpc(piece: Piece): boolean {
  if (piece.kind === "other") return false;
  if (piece.kind === "unreadable") {
    const { notice, excerpt } = piece;
    return RPC_NAME.test(excerpt.text) || (notice.code === "cut-off" && excerpt.text.startsWith('{"'));
  }
  const { value } = piece;
  if (!isObject(value)) return piece.form === "batch";
  const has = (name: string) => member(value, name) !== undefined;
  const isCall = has("method") && !/^[A-Z]+$/.test(stringMember(value, "method") ?? "");
  return isRpc(value) || isCall || (has("id") && (has("result") || has("error")));
}
