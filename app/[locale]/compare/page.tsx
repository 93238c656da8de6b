import type { Metadata } from "next";
import { ComparePage } from "@/components/compare/compare-page";
import { compareText } from "@/i18n/compare";
import { unreadFilesOf } from "@/server/diff/unread-files";
import { type PageProps, pageContext } from "../../page-context";

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  return { title: compareText((await pageContext(props)).locale).title };
}

// The browser reads the query and compares, so that one static page serves every pair.
export default async function Page(props: PageProps) {
  const { site, locale } = await pageContext(props);
  return <ComparePage locale={locale} unread={unreadFilesOf(site)} />;
}
