import type { Metadata } from "next";
import { Viewer } from "@/components/diagram/viewer";
import { wordsFor } from "@/i18n/locales";
import { type PageProps, pageContext } from "../../page-context";

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  return { title: wordsFor((await pageContext(props)).locale).viewer.title };
}

// The browser reads the query, so that one static page serves every schema.
export default async function Page(props: PageProps) {
  return <Viewer locale={(await pageContext(props)).locale} />;
}
