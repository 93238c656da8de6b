import type { IncomingHttpHeaders } from "node:http";

/** A whole answer, as Next gave it. */
export interface Rendered {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  /** A job that it needed didn't finish, so it may lack something that another try would have. */
  readonly ranOutOfTime: boolean;
}

export function isPage({ headers }: Rendered): boolean {
  return headers["content-type"]?.startsWith("text/html") ?? false;
}
