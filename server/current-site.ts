import type { Site } from "./site";

// The command line and Next are separate bundles in one process, so they meet in a global.
declare global {
  var schemadexSite: Site | undefined;
}

export function showSite(site: Site): void {
  globalThis.schemadexSite = site;
}

/** The site that this process serves. Take it once per request: the next call may give a newer one. */
export function currentSite(): Site {
  if (!globalThis.schemadexSite) throw new Error("No folder is being served. Start with `schemadex serve`.");
  return globalThis.schemadexSite;
}
