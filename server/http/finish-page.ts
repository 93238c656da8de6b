import { readdirSync } from "node:fs";
import { join } from "node:path";
import escapeHtml from "escape-html";
import { siteAddress } from "@/core/site/addresses";
import { isLocale } from "@/i18n/locales";
import { currentSite } from "../current-site";
import { isPage, type Rendered } from "./rendered";

const BOOT_SCRIPT = /<script id="boot">.*?<\/script>/;
const CHARSET = '<meta charSet="utf-8"/>';

/** Adds to a page what the prebuilt app can't know: the base path of Next's own files, and the public address. */
export function createPageFinisher(appDirectory: string): (url: string, rendered: Rendered) => Rendered {
  const names = readdirSync(join(appDirectory, ".next/static"), { recursive: true, encoding: "utf8" });
  const files = new Set(names.map((name) => `/_next/static/${name.replaceAll("\\", "/")}`));
  return (url, rendered) => {
    if (!isPage(rendered)) return rendered;
    let html = rendered.body.toString();
    // Only real files: users' text stands in the React payload behind its length, and must stay as it is.
    if (siteAddress(""))
      html = html.replace(/(?<=")\/_next\/static\/[\w./~-]+/g, (at) => (files.has(at) ? siteAddress(at) : at));
    const [boot = ""] = BOOT_SCRIPT.exec(html) ?? [];
    html = prependToHead(html.replace(boot, ""), boot).replace("</head>", (end) => addressLinks(url) + end);
    return { ...rendered, body: Buffer.from(html) };
  };
}

export function prependToHead(html: string, markup: string): string {
  return html.replace(CHARSET, () => CHARSET + markup);
}

function addressLinks(url: string): string {
  const { config, locales } = currentSite();
  const [, locale, rest = ""] = /^\/([^/?]*)([^?]*?)\/?(?:\?|$)/.exec(url) ?? [];
  if (!config.url || !isLocale(locale) || rest === "/not-found") return "";
  const href = (each: string) => escapeHtml(`${config.url}/${each}${rest}`);
  const alternates = locales.map((each) => `<link rel="alternate" hreflang="${each}" href="${href(each)}"/>`);
  return `<link rel="canonical" href="${href(locale)}"/>${alternates.join("")}`;
}
