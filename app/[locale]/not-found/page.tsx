import type { Metadata } from "next";
import { NotFound } from "@/components/site/not-found";
import { siteText } from "@/i18n/site";
import { type PageProps, pageContext } from "../../page-context";

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  return { title: siteText((await pageContext(props)).locale).notFound.title, robots: "noindex" };
}

export default async function NotFoundPage(props: PageProps) {
  return <NotFound locale={(await pageContext(props)).locale} />;
}
