import { pagePath } from "@/core/addresses";
import type { PageTable } from "@/core/pages/page-table";
import type { SchemaPageModel } from "@/core/pages/schema-page";
import { type Locale, wordsFor } from "@/i18n/locales";
import { siteAddress } from "../addresses";
import { present } from "./present";
import { TableView } from "./table-view";

export function PropertyTable({ table, page, locale }: { table: PageTable; page: SchemaPageModel; locale: Locale }) {
  const text = wordsFor(locale).tableControls;
  const json = JSON.stringify(present(table, locale, wordsFor(locale)));
  const name = pagePath(page.metadata.path, page.heading.definition?.slug);
  return (
    <>
      <TableView json={json} target={page.target} locale={locale} />
      <noscript>
        <p className="mt-2 text-sm text-muted">
          {text.withoutScript}{" "}
          <a className="link" href={siteAddress(`/markdown/${locale}/${name}.md`)}>
            {text.asMarkdown}
          </a>
        </p>
      </noscript>
    </>
  );
}
