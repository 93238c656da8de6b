import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { SchemaPage } from "@/components/schema/schema-page";
import { UnreadablePage } from "@/components/schema/unreadable-page";
import { foldersOf } from "@/core/listing/folders";
import { folderCard } from "@/core/listing/items";
import { readQuery } from "@/core/listing/query";
import { markdownSummary } from "@/core/markdown/render";
import { annotation } from "@/core/registry/annotations";
import { nodeAt } from "@/core/registry/node";
import { targetOf } from "@/core/registry/target";
import { decodeOnce } from "@/core/registry/uri";
import { isDefinitionsOnly } from "@/core/site/definition-index";
import { documentTitle } from "@/core/site/pages";
import { siteText } from "@/i18n/site";
import { locatePage } from "@/server/locate";
import { pageExample } from "@/server/page-example";
import { folderParts } from "../../../folder-parts";
import { healthParts } from "../../../health-parts";
import { type PageProps, pageContext } from "../../../page-context";

/** A schema and a folder may share a path, and then share the page. */
async function locate(props: PageProps) {
  const { site, locale } = await pageContext(props);
  const segments = ((await props.params).path ?? []).map(decodeOnce);
  const { document, definition } = locatePage(site.registry, segments) ?? {};
  const node = document && nodeAt(document, definition?.pointer ?? "");
  const folder = foldersOf(site.registry).get(segments.join("/").normalize());
  return { site, locale, document, definition, node, folder };
}

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  const { site, locale, document, definition, node, folder } = await locate(props);
  const card = folder && folderCard(site.registry, folder, locale);
  const title = document ? documentTitle(document, locale) : card?.title || siteText(locale).allSchemas;
  const description = node ? annotation(node, "description", locale) : card?.description;
  return {
    title: definition ? `${definition.slug} · ${title}` : title,
    description: description && markdownSummary(description),
  };
}

export default async function Page(props: PageProps) {
  const { site, locale, document, definition, node, folder } = await locate(props);
  const { registry } = site;
  const parameters = await props.searchParams;
  const query = readQuery((name) => parameters[name]?.toString());
  const listed = folder && (await folderParts(site, folder, query, locale));
  if (document?.source.problem) {
    return (
      <UnreadablePage document={document} problem={document.source.problem} locale={locale}>
        {listed?.contents}
      </UnreadablePage>
    );
  }
  if (node) {
    const isIndex = !definition && isDefinitionsOnly(registry, node);
    const [example, health] = await Promise.all([
      isIndex ? undefined : pageExample(site, node),
      healthParts(site, node, locale),
    ]);
    const use = { fileMatch: site.config.fileMatch?.get(targetOf(node)), isStatic: site.isStatic };
    const page = { registry, node, definition, isIndex, example, health, use, locale };
    return <SchemaPage {...page} folder={listed?.contents} />;
  }
  if (!listed) notFound();
  return (
    <div className="page grid grid-cols-1 gap-8 pt-6">
      {listed.header}
      {listed.contents}
    </div>
  );
}
