import { type Json, member } from "../../../json/value";
import { writeJson } from "../../../json/write";
import { combined, failure, type Outcome, remark, VALID, warning } from "../../check/outcome";
import { allowsBatches, isRevision, statedRevision } from "../mcp/profile";
import type { MethodSet } from "./method-sets";
import type { RpcMessage } from "./session";

/** The rules of a conversation that no schema can state. `protocol` is the one that the message was checked by. */
export function checkManners(message: Json, rpc: RpcMessage, isBatched: boolean, protocol?: MethodSet): Outcome {
  const { isResponse, isOrphan, reuses, revision, method } = rpc;
  const id = writeJson(member(message, "id"))?.slice(0, 60) ?? "";
  const hasBoth = isResponse && member(message, "result") !== undefined && Boolean(member(message, "error"));
  const isNotification = !isResponse && protocol?.methods.find(({ name }) => name === method)?.kind === "notification";
  const stated = statedRevision(message);
  const used = protocol?.version;
  return combined(
    isOrphan ? warning(remark({ code: "no-request", id, meant: rpc.meantId?.slice(0, 60) }, "/id")) : VALID,
    reuses ? warning(remark({ code: "reused-id", id, line: reuses.place.line }, "/id")) : VALID,
    hasBoth ? failure({ ...remark({ code: "result-and-error" }, "/result"), mark: "key" }) : VALID,
    isNotification && id && isRevision(used ?? "")
      ? warning(remark({ code: "notification-with-id" }, "/id", { action: "remove", pointer: "/id" }))
      : VALID,
    isBatched && revision && !allowsBatches(revision) ? warning(remark({ code: "no-batches", revision })) : VALID,
    stated && !isRevision(stated.name) && used && isRevision(used)
      ? warning(remark({ code: "no-such-revision", written: stated.name.slice(0, 60), used }, stated.at))
      : VALID,
  );
}
