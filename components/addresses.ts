import { pageRoute, viewRoute } from "@/core/addresses";

/** A route under the base path, which each page sets for the browser. */
export function siteAddress(route: string): string {
  return `${globalThis.schemadexBasePath ?? ""}${route}`;
}

/** For a link in a model, which is a route, a fragment, or the URI of a meta-schema. */
export const linkAddress = (link: string) => (link.startsWith("/") ? siteAddress(link) : link);
export const viewAddress: typeof viewRoute = (...parts) => siteAddress(viewRoute(...parts));
export const pageAddress: typeof pageRoute = (...parts) => siteAddress(pageRoute(...parts));
