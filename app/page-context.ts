import { notFound } from "next/navigation";
import { localize } from "@/core/registry/config";
import { isLocale, type Locale, wordsFor } from "@/i18n/locales";
import { currentSite } from "@/server/current-site";
import { type PageData, readyPageData } from "@/server/ready-page";
import type { Site } from "@/server/site";

export interface PageProps {
  params: Promise<{ locale: string; path?: string[] }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** What every page starts from. */
export async function pageContext({ params }: Pick<PageProps, "params">): Promise<{
  site: Site;
  locale: Locale;
  /** The registry's name. */
  name: string;
}> {
  const { locale } = await params;
  if (!isLocale(locale)) notFound();
  const site = currentSite();
  return { site, locale, name: localize(site.config.name, locale) ?? wordsFor(locale).site.defaultName };
}

/** What the page at `route` shows. Our server has it ready; `next dev` runs without that server. */
export async function pageData(route: string): Promise<PageData> {
  if (process.env.NODE_ENV !== "development") return readyPageData();
  return (await import("@/server/page-data")).loadPageData(currentSite(), route);
}
