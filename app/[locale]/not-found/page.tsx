import type { Metadata } from "next";
import { NotFound } from "@/components/site/not-found";
import { wordsFor } from "@/i18n/locales";
import { type PageProps, pageContext } from "../../page-context";

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  return { title: wordsFor((await pageContext(props)).locale).site.notFound.title, robots: "noindex" };
}

export default async function NotFoundPage(props: PageProps) {
  return <NotFound locale={(await pageContext(props)).locale} />;
}
