import type { Metadata } from "next";
import { ComparePage } from "@/components/compare/compare-page";
import { wordsFor } from "@/i18n/locales";
import { unreadFilesOf } from "@/server/diff/unread-files";
import { type PageProps, pageContext } from "../../page-context";

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  return { title: wordsFor((await pageContext(props)).locale).compare.title };
}

// The browser reads the query and compares, so that one static page serves every pair.
export default async function Page(props: PageProps) {
  const { site, locale } = await pageContext(props);
  return <ComparePage locale={locale} unread={unreadFilesOf(site)} />;
}
