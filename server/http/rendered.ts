import type { IncomingHttpHeaders } from "node:http";

/** A whole answer, as Next gave it. */
export interface Rendered {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

export function isPage({ headers }: Rendered): boolean {
  return headers["content-type"]?.startsWith("text/html") ?? false;
}
