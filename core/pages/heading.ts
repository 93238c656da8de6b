import { type JsonType, stringMember } from "../json/value";
import type { Definition } from "../registry/definitions";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { documentTitle } from "../schema/texts";
import { summarize } from "../table/table";

/** What heads a page and its Markdown. Its texts and types follow references, as those of a table's rows do. */
export interface PageHeading {
  readonly documentTitle: string;
  /** Where the page is not the document's own. */
  readonly definition: Definition | undefined;
  readonly title: string | undefined;
  readonly description: string | undefined;
  readonly types: readonly JsonType[];
  readonly dialect: string;
  readonly isDialectAssumed: boolean;
  /** The `$schema` that names no known dialect. */
  readonly unknownDialect: string | undefined;
}

export function headingOf(registry: Registry, node: SchemaNode, locale: string): PageHeading {
  const { document } = node;
  const { types, title, description } = summarize(registry, node, locale);
  const isUnknown = document.dialectFrom === "unknown";
  return {
    documentTitle: documentTitle(document, locale),
    definition: registry.definitions(document).get(node.pointer),
    title,
    description,
    types,
    dialect: node.resource.dialect.name,
    isDialectAssumed: isUnknown || document.dialectFrom === "default",
    unknownDialect: isUnknown ? (stringMember(document.source.value, "$schema") ?? "") : undefined,
  };
}
