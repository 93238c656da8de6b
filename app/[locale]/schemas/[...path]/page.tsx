import { setImmediate } from "node:timers/promises";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { SchemaPage } from "@/components/schema/schema-page";
import { UnreadablePage } from "@/components/schema/unreadable-page";
import { propertyTable } from "@/components/table/property-table";
import { foldersOf } from "@/core/listing/folders";
import { folderCard } from "@/core/listing/items";
import { readQuery } from "@/core/listing/query";
import { markdownSummary } from "@/core/markdown/render";
import { DEFINITIONS_SENT, definitionRows } from "@/core/pages/definition-index";
import { nodeAt } from "@/core/registry/node";
import { targetOf } from "@/core/registry/target";
import { decodeOnce } from "@/core/registry/uri";
import { isDefinitionsOnly } from "@/core/schema/definitions-only";
import { annotation, documentTitle } from "@/core/schema/texts";
import { wordsFor } from "@/i18n/locales";
import { locatePage } from "@/server/locate";
import { pageExample } from "@/server/page-example";
import { siteTable } from "@/server/site-table";
import { folderParts } from "../../../folder-parts";
import { healthParts } from "../../../health-parts";
import { inTurn, type PageProps, pageContext } from "../../../page-context";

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
  const title = document ? documentTitle(document, locale) : card?.title || wordsFor(locale).site.allSchemas;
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
    // This thread builds the table once a worker has begun on the health. The same worker then has the example's data.
    const [health, table] = await Promise.all([
      healthParts(site, node, locale),
      setImmediate().then(
        async () => !isIndex && propertyTable(await siteTable({ site, locale }, node), registry, node, locale),
      ),
    ]);
    const sent = DEFINITIONS_SENT[isIndex ? "alone" : "beside"];
    const definitions = definition ? [] : await definitionRows(registry, node.document, locale, sent);
    const example = await inTurn(isIndex ? undefined : pageExample(site, node));
    const use = { fileMatch: site.config.fileMatch?.get(targetOf(node)), isStatic: site.isStatic };
    const page = { registry, node, definition, isIndex, table, definitions, example, health, use, locale };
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
