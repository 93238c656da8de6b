import escapeHtml from "escape-html";

/** The protocol's limit for one file (sitemaps.org). */
const MOST_ADDRESSES = 50_000;

/** `sitemap.xml` by name; for a large site, as an index of several. */
export function sitemaps(url: string, routes: readonly string[]): Map<string, string> {
  const xml = (root: string, item: string, all: readonly string[]) =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n` +
    `${all.map((route) => `<${item}><loc>${escapeHtml(url + route)}</loc></${item}>\n`).join("")}</${root}>\n`;
  if (routes.length <= MOST_ADDRESSES) return new Map([["sitemap.xml", xml("urlset", "url", routes)]]);
  const files = new Map<string, string>();
  for (let start = 0; start < routes.length; start += MOST_ADDRESSES) {
    files.set(`sitemap-${files.size + 1}.xml`, xml("urlset", "url", routes.slice(start, start + MOST_ADDRESSES)));
  }
  const parts = [...files.keys()].map((name) => `/${name}`);
  return files.set("sitemap.xml", xml("sitemapindex", "sitemap", parts));
}
