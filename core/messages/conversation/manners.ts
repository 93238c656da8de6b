import { type Json, member } from "../../json/value";
import { writeJson } from "../../json/write";
import { FINE, failure, type Outcome, remark, together, warning } from "../outcome";
import type { Protocol } from "./catalogue";
import { allowsBatches, isRevision, statedRevision } from "./mcp";
import type { Turn } from "./session";

/** The rules of a conversation that no schema can state. `protocol` is the one that the message was checked by. */
export function checkManners(message: Json, turn: Turn, isBatched: boolean, protocol?: Protocol): Outcome {
  const { isResponse, isOrphan, reuses, revision, method } = turn;
  const id = writeJson(member(message, "id"))?.slice(0, 60) ?? "";
  const hasBoth = isResponse && member(message, "result") !== undefined && Boolean(member(message, "error"));
  const isNotification = !isResponse && protocol?.methods.find(({ name }) => name === method)?.kind === "notification";
  const stated = statedRevision(message);
  const used = protocol?.version;
  return together(
    isOrphan ? warning(remark({ code: "no-request", id, meant: turn.meantId?.slice(0, 60) }, "/id")) : FINE,
    reuses ? warning(remark({ code: "reused-id", id, line: reuses.place.line }, "/id")) : FINE,
    hasBoth ? failure({ ...remark({ code: "result-and-error" }, "/result"), mark: "key" }) : FINE,
    isNotification && id && isRevision(used ?? "")
      ? warning(remark({ code: "notification-with-id" }, "/id", { action: "remove", pointer: "/id" }))
      : FINE,
    isBatched && revision && !allowsBatches(revision) ? warning(remark({ code: "no-batches", revision })) : FINE,
    stated && !isRevision(stated.name) && used && isRevision(used)
      ? warning(remark({ code: "no-such-revision", written: stated.name.slice(0, 60), used }, stated.at))
      : FINE,
  );
}
