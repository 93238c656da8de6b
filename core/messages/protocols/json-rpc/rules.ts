import { type Json, member } from "../../../json/value";
import { writeJson } from "../../../json/write";
import { combined, failure, type Outcome, VALID, warning } from "../../check/outcome";
import { faultAt } from "../../fault";
import type { RpcMessage } from "./session";

/** The rules of JSON-RPC that no schema can state. */
export function checkRules(message: Json, { isResponse, isOrphan, meantId, reuses }: RpcMessage): Outcome {
  const id = writeJson(member(message, "id"))?.slice(0, 60) ?? "";
  const hasBoth = isResponse && member(message, "result") !== undefined && Boolean(member(message, "error"));
  return combined(
    isOrphan ? warning(faultAt({ code: "no-request", id, meant: meantId?.slice(0, 60) }, "/id")) : VALID,
    reuses ? warning(faultAt({ code: "reused-id", id, requestLine: reuses.place.line }, "/id")) : VALID,
    hasBoth ? failure({ ...faultAt({ code: "result-and-error" }, "/result"), mark: "key" }) : VALID,
  );
}
