import { ComparePage } from "@/components/compare/compare-page";
import { unreadFilesOf } from "@/server/diff/unread-files";
import { type PageProps, pageContext, titled } from "../../page-context";

export const generateMetadata = titled(({ compare }) => compare.title);

// The browser reads the query and compares, so that one static page serves every pair.
export default async function Page(props: PageProps) {
  const { site, locale } = await pageContext(props);
  return <ComparePage locale={locale} unread={unreadFilesOf(site)} />;
}
