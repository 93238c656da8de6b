import type { IncomingHttpHeaders } from "node:http";

/** A whole answer, as Next gave it. */
export interface Rendered {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  /** The jobs for it that didn't finish, so that it may lack something which another try would have. */
  readonly timedOut: readonly string[];
}

export function isPage({ headers }: Rendered): boolean {
  return headers["content-type"]?.startsWith("text/html") ?? false;
}
