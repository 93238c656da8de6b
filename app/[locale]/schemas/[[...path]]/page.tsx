import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { SchemaPage } from "@/components/schema/schema-page";
import { UnreadablePage } from "@/components/schema/unreadable-page";
import { nodeAt } from "@/core/registry/node";
import { decodeOnce } from "@/core/registry/uri";
import { documentTitle } from "@/core/site/pages";
import { locatePage } from "@/server/locate";
import { pageExample } from "@/server/page-example";
import { healthParts } from "../../../health-parts";
import { type PageProps, pageContext } from "../../../page-context";

async function locate(props: PageProps) {
  const context = await pageContext(props);
  const segments = ((await props.params).path ?? []).map(decodeOnce);
  return { ...context, page: locatePage(context.site.registry, segments) };
}

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  const { page, locale } = await locate(props);
  return { title: page && documentTitle(page.document, locale) };
}

export default async function Page(props: PageProps) {
  const { site, locale, page } = await locate(props);
  if (!page) notFound();
  const { document, definition } = page;
  const { problem } = document.source;
  if (problem)
    return (
      <UnreadablePage document={document} problem={problem} locale={locale}>
        {null}
      </UnreadablePage>
    );
  const node = nodeAt(document, definition?.pointer ?? "") ?? notFound();
  const [example, health] = await Promise.all([pageExample(site, node), healthParts(site, node, locale)]);
  return (
    <SchemaPage
      registry={site.registry}
      node={node}
      definition={definition}
      example={example}
      health={health}
      folder={null}
      locale={locale}
    />
  );
}
