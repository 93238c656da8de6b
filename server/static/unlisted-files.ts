import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseStrictJson } from "@/core/json/parse-json";
import { isArray } from "@/core/json/value";
import { SITE_MARKER } from "../folder/list-files";

/** In each, the group is the path of the schema that the file was made from. */
const OF_A_SCHEMA = [
  /^schemas\/(.+)$/s,
  /^schemas\/(.+)\.(?:jsonc?|ya?ml)$/is,
  /^(?:bundles|flat)\/(.+)\.json$/s,
  /^flat\/(.+)\/-\/[^/]+\.json$/s,
  /^types\/(.+)\.ts$/s,
  /^markdown\/(?:en|nl)\/(.+)\.md$/s,
  /^markdown\/(?:en|nl)\/(.+)\/-\/[^/]+\.md$/s,
  /^data\/(?:extract|definitions\/(?:en|nl)|identify\/versions)\/(.+)\.json$/s,
  /^data\/graph\/(?:en|nl)\/(?:cards|depend\w+\/[^/]+)\/(.+)\.json$/s,
];

const OF_THE_SITE = [
  /^data\/(?:compare\/(?:paths|users)|identify\/(?:head|protocols|terms\/\d+)|listing\/(?:en|nl)\/schemas(?:\/.+)?)\.json$/s,
  /^data\/search\/(?:index|\w+\/(?:postings|terms|entries)\/[\d-]+)\.json$/,
  /^_next\/static\/(?:chunks\/[^/]+\.(?:js|css)|media\/[^/]+\.woff2?|schemadex\/_\w+\.js)$/,
  /^generated\/(?:(?:job-worker|monaco(?:-\w+-worker)?)|chunks\/[\w-]+-[A-Z\d]{8})\.(?:js|css|ttf)$/,
  /^branding\/logo\.\w+$/,
];

/**
 * The marker of version 0.1 lists only the names at the top of a site. This tells the files that its build wrote from
 * its owner's: by their place, by the schemas that the site says it has, and for a page by its content.
 */
export function recognizeUnlisted(site: string, tops: ReadonlySet<string>): (name: string) => boolean {
  const stats = (name: string) => statSync(join(site, name), { throwIfNoEntry: false });
  const text = (name: string) => (stats(name) ? readFileSync(join(site, name), "utf8") : "");
  const time = (name: string) => stats(name)?.mtimeMs ?? 0;
  const listed = parseStrictJson(text("data/compare/paths.json"));
  const paths = new Set(isArray(listed) ? listed : []);
  // A build writes the marker last, and a copy or a checkout, which goes by the alphabet, the other one.
  const end = Math.max(time(SITE_MARKER), time("schemadex.schema.json"));
  const isPage = (name: string) =>
    text(name).includes('<meta http-equiv="Content-Security-Policy" content="default-src &#39;self&#39;; script-src');
  return (name) => {
    if (!tops.has(name.split("/")[0] ?? "")) return false;
    if (name === "404.html" || name === "index.html") return isPage(name) && time(name) <= end;
    if (name === "icon.svg") return time(name) <= end;
    if (!name.includes("/")) return true;
    if (/^(?:en|nl)\/(?:.+\/)?index\.html$/s.test(name)) return isPage(name);
    return (
      OF_THE_SITE.some((place) => place.test(name)) ||
      OF_A_SCHEMA.some((place) => paths.has(place.exec(name)?.[1] ?? ""))
    );
  };
}
