import { ratingOf } from "@/core/health/score";
import { metadataOf } from "@/core/pages/metadata";
import { rootNode } from "@/core/registry/node";
import { withBasePath } from "../base-path";
import { findingsAt } from "../health-report";
import { type Call, documentOf, nodeOf } from "./route";

/** A file that can't be read has metadata too: its health says why the rest is null. */
export async function metadata(call: Call) {
  const document = documentOf(call);
  const node = call.query.has("pointer") ? nodeOf(call, document) : rootNode(document);
  const own = metadataOf(document, node, call.locale);
  return {
    ...own,
    identifier: own.identifier.startsWith("/") ? withBasePath(own.identifier) : own.identifier,
    health: ratingOf(await findingsAt(call.site, { document, pointer: node?.pointer ?? "" })).score,
  };
}
