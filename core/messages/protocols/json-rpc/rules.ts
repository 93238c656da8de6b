import { type Json, member } from "../../../json/value";
import { writeJson } from "../../../json/write";
import { combined, failure, type Outcome, remark, VALID, warning } from "../../check/outcome";
import type { RpcMessage } from "./session";

/** The rules of JSON-RPC that no schema can state. */
export function checkRules(message: Json, { isResponse, isOrphan, meantId, reuses }: RpcMessage): Outcome {
  const id = writeJson(member(message, "id"))?.slice(0, 60) ?? "";
  const hasBoth = isResponse && member(message, "result") !== undefined && Boolean(member(message, "error"));
  return combined(
    isOrphan ? warning(remark({ code: "no-request", id, meant: meantId?.slice(0, 60) }, "/id")) : VALID,
    reuses ? warning(remark({ code: "reused-id", id, line: reuses.place.line }, "/id")) : VALID,
    hasBoth ? failure({ ...remark({ code: "result-and-error" }, "/result"), mark: "key" }) : VALID,
  );
}
