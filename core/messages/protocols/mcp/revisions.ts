import { appendPointer, valueAt } from "../../../json/pointer";
import { type Json, member, stringMember } from "../../../json/value";
import { combined, type Outcome, VALID, warning } from "../../check/outcome";
import { faultAt } from "../../fault";
import type { MethodSet } from "../json-rpc/method-sets";
import type { Revisions } from "../json-rpc/profile";
import type { RpcMessage } from "../json-rpc/session";

const IN_META = appendPointer("/params/_meta", "io.modelcontextprotocol/protocolVersion");
const REPOSITORY = "https://raw.githubusercontent.com/modelcontextprotocol/modelcontextprotocol";
const WITH_BATCHES = "2025-03-26";

const isRevision = (label: string) => /^\d{4}-\d\d-\d\d$/.test(label);

/** What a message gives as its revision, whether or not it has the form of one. */
export function statedRevision(message: Json): { name: string; at: string } | undefined {
  const asks = stringMember(message, "method") === "initialize";
  for (const at of asks ? ["/params/protocolVersion"] : [IN_META, "/result/protocolVersion"]) {
    const name = valueAt(message, at);
    if (typeof name === "string") return { name, at };
  }
  return undefined;
}

export const REVISIONS: Revisions = {
  isRevision,
  inMessage(message) {
    const stated = statedRevision(message);
    return stated && isRevision(stated.name) ? stated : undefined;
  },
  inText: (text) => /mcp-protocol-version["']?\s?[:=]\s?["']?(\d{4}-\d\d-\d\d)/i.exec(text)?.[1],
  commandToAdd: (revision) =>
    `schemadex add ${REPOSITORY}/main/schema/${revision}/schema.json --as mcp/${revision}/schema`,
};

/** What a revision forbids, and its schemas don't. */
export function checkRevision(message: Json, rpc: RpcMessage, methodSet: MethodSet | undefined): Outcome {
  const { isResponse, isBatched, revision, method } = rpc;
  const used = isRevision(methodSet?.version ?? "") ? methodSet?.version : undefined;
  const isNotification = !isResponse && methodSet?.methods.find(({ name }) => name === method)?.kind === "notification";
  const stated = statedRevision(message);
  return combined(
    used && isNotification && member(message, "id") !== undefined
      ? warning(faultAt({ code: "notification-with-id" }, "/id", { action: "remove", pointer: "/id" }))
      : VALID,
    isBatched && revision && revision !== WITH_BATCHES ? warning(faultAt({ code: "no-batches", revision })) : VALID,
    used && stated && !isRevision(stated.name)
      ? warning(faultAt({ code: "no-such-revision", written: stated.name.slice(0, 60), used }, stated.at))
      : VALID,
  );
}
