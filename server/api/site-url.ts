import { withBasePath } from "../base-path";
import type { Call } from "./route";

/** The site's root: as configured, else as this request reached it. A static site with no `url` has only a path. */
export function siteUrl({ site, request }: Call): string {
  // The front passes the visitor's `Host` on in this header, for the routes whose answers depend on it.
  const origin = `http://${request.headers.get("x-forwarded-host")}`;
  return site.config.url ?? (!site.isStatic && URL.canParse(origin) ? new URL(origin).origin : "") + withBasePath("");
}
