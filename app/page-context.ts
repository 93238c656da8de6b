import { setImmediate } from "node:timers/promises";
import { notFound } from "next/navigation";
import { localize } from "@/core/registry/config";
import { isLocale, type Locale, wordsFor } from "@/i18n/locales";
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
  return { site, locale, name: localize(site.config.name, locale) ?? wordsFor(locale).site.defaultName };
}

const TURNS_FOR_THE_FRAME = 4;

/**
 * For what a page waits for, which may be at hand or take a worker's time. React writes each part as it is ready, so the
 * page always lets its layout and metadata go first: its bytes, and with them its ETag, then don't depend on timing.
 */
export async function inTurn<Result>(waited: Result | Promise<Result>): Promise<Result> {
  const result = await waited;
  for (let turn = 0; turn < TURNS_FOR_THE_FRAME; turn++) await setImmediate();
  return result;
}
