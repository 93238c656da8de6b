import { notFound } from "next/navigation";
import { localize } from "@/core/registry/config";
import { isLocale, type Locale } from "@/i18n/locales";
import { siteText } from "@/i18n/site";
import { currentSite } from "@/server/current-site";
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
  return { site, locale, name: localize(site.config.name, locale) ?? siteText(locale).defaultName };
}
