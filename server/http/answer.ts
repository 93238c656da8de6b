import { createHash } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import Negotiator from "negotiator";
import { pagePolicy, WORKER_POLICY } from "./policy";
import type { Rendered } from "./rendered";

/** A finished answer to a GET, ready to be sent any number of times. */
export interface Answer {
  readonly status: number;
  /** Names and values in turn. */
  readonly headers: readonly string[];
  readonly body: Buffer;
  readonly gzipped: Buffer | undefined;
  /** From the content alone, so that it is the same on every replica. */
  readonly digest: string;
  /** Asked for again, it would be the same. */
  readonly isLasting: boolean;
}

const KEPT_HEADERS = /^(?:content-(?:type|disposition|language)|location|allow|retry-after)$/;
const COMPRESSIBLE = /^text\/|json|javascript|xml|yaml/;
const HASHED_FILE = /^\/(?:_next\/static|generated\/chunks)\//;

export async function prepareAnswer(url: string, { status, headers, body, timedOut }: Rendered): Promise<Answer> {
  const type = headers["content-type"] ?? "";
  // On another thread, while this one hashes. Scripts are few and serve every page, so they get more effort.
  const options = { level: type.includes("javascript") ? 6 : 3, chunkSize: 128 * 1024 };
  const gzipping = body.length > 1024 && COMPRESSIBLE.test(type) ? promisify(gzip)(body, options) : undefined;
  const own: OutgoingHttpHeaders = Object.fromEntries(Object.entries(headers).filter(([n]) => KEPT_HEADERS.test(n)));
  own["cache-control"] = status === 200 && HASHED_FILE.test(url) ? "public, max-age=31536000, immutable" : "no-cache";
  if (timedOut.length > 0) own["cache-control"] = "no-store";
  if (type.startsWith("text/html")) own["content-security-policy"] = pagePolicy(body);
  // An SVG logo that is opened on its own is a document, and could run a script.
  else if (type.startsWith("image/")) own["content-security-policy"] = "default-src 'none'; style-src 'unsafe-inline'";
  else if (url.startsWith("/generated/")) own["content-security-policy"] = WORKER_POLICY;
  return {
    status,
    headers: Object.entries(own).flatMap(([name, value]) => [name, `${value}`]),
    body,
    isLasting: status < 400 && timedOut.length === 0,
    digest: createHash("sha256").update(body).digest("base64url").slice(0, 27),
    // A copy, or the cache would hold on to the whole chunk.
    gzipped: gzipping && Buffer.from(await gzipping),
  };
}

/** Clients send few different headers, and reading one costs more than sending a cached answer. */
const takesGzip = new LRUCache<string, boolean>({
  max: 100,
  memoMethod: (header) =>
    new Negotiator({ headers: { "accept-encoding": header } }).encoding(["gzip", "identity"]) === "gzip",
});

export function sendAnswer(request: IncomingMessage, response: ServerResponse, answer: Answer, vary: string): void {
  const gzipped = takesGzip.memo(`${request.headers["accept-encoding"] ?? ""}`) ? answer.gzipped : undefined;
  const headers = [...answer.headers, "vary", vary];
  if (answer.status === 200) {
    // A strong validator differs for each encoding (RFC 9110, 8.8.3.3).
    const etag = `"${answer.digest}${gzipped ? "-gzip" : ""}"`;
    headers.push("etag", etag);
    const known = request.headers["if-none-match"];
    if (known === "*" || known?.includes(etag)) return void response.writeHead(304, headers).end();
  }
  const body = gzipped ?? answer.body;
  if (gzipped) headers.push("content-encoding", "gzip");
  headers.push("content-length", `${body.length}`);
  response.writeHead(answer.status, headers).end(body);
}
