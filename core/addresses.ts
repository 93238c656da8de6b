// Every address of the site. Browsers load this with each page, so it imports nothing.

declare global {
  /** The prefix of every address, such as `/repo`. The server sets it for itself, and each page for the browser. */
  var schemadexBasePath: string | undefined;
}

export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** A JSON Pointer as it follows a URL. Empty for the whole document. */
export function pointerFragment(pointer: string): string {
  return pointer && `#${encodeURI(pointer.toWellFormed()).replaceAll("#", "%23")}`;
}

/** `route` starts with `/`. */
export function siteAddress(route: string): string {
  return `${globalThis.schemadexBasePath ?? ""}${route}`;
}

/** A view such as `playground`, or the home page. Parameters without a value are left out. */
export function viewAddress(locale: string, view = "", parameters: Record<string, string | undefined> = {}): string {
  const query = Object.entries(parameters)
    .flatMap(([name, value]) => (value ? [`${name}=${encodePath(value)}`] : []))
    .join("&");
  return siteAddress(`/${locale}${view && `/${view}`}${query && `?${query}`}`);
}

/** A document, or one of its definitions, as it follows a route's prefix. */
export function pagePath(path: string, slug?: string): string {
  return encodePath(path) + (slug === undefined ? "" : `/-/${encodeURIComponent(slug)}`);
}

/** The page of a folder, a schema or a definition. */
export function pageAddress(locale: string, path: string, slug?: string): string {
  return viewAddress(locale, path ? `schemas/${pagePath(path, slug)}` : "schemas");
}

export function dataAddress(name: string): string {
  return siteAddress(`/data/${encodePath(name)}.json`);
}

export function schemaAddress(path: string): string {
  return siteAddress(`/schemas/${encodePath(path)}.json`);
}

export function bundleAddress(path: string): string {
  return siteAddress(`/bundles/${encodePath(path)}.json`);
}

/** Of the bundle that editors can read, without the base path. */
export function flatRoute(path: string, slug?: string): string {
  return `/flat/${pagePath(path, slug)}.json`;
}

/** The name of the data file, on a static site, that lists all schemas in and below a folder. */
export function listingDataName(locale: string, folder: string): string {
  return `listing/${locale}/schemas${folder && `/${folder}`}`;
}
