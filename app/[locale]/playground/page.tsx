import type { Metadata } from "next";
import { Playground } from "@/components/playground/playground";
import { siteText } from "@/i18n/site";
import { type PageProps, pageContext } from "../../page-context";

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  return { title: siteText((await pageContext(props)).locale).playground };
}

// The browser reads the query, so that one static page serves every schema.
export default async function Page(props: PageProps) {
  const { locale } = await pageContext(props);
  return <Playground locale={locale} title={siteText(locale).playground} />;
}
