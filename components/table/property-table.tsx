import { pagePath } from "@/core/addresses";
import type { SchemaNode } from "@/core/registry/node";
import type { Registry } from "@/core/registry/registry";
import { targetOf } from "@/core/registry/target";
import type { Table } from "@/core/table/model";
import { type Locale, wordsFor } from "@/i18n/locales";
import { siteAddress } from "../addresses";
import { present } from "./present";
import { TableView } from "./table-view";

/** A function and no component, so that a page can build its table while it waits for other things. */
export function propertyTable(table: Table, registry: Registry, node: SchemaNode, locale: Locale) {
  const text = wordsFor(locale).tableControls;
  const json = JSON.stringify(present(table, registry, node, locale, wordsFor(locale)));
  const page = pagePath(node.document.path, registry.definitions(node.document).get(node.pointer)?.slug);
  return (
    <>
      <TableView json={json} target={targetOf(node)} locale={locale} />
      <noscript>
        <p className="mt-2 text-sm text-muted">
          {text.withoutScript}{" "}
          <a className="link" href={siteAddress(`/markdown/${locale}/${page}.md`)}>
            {text.asMarkdown}
          </a>
        </p>
      </noscript>
    </>
  );
}
