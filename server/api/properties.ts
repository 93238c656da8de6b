import type { SchemaNode } from "@/core/registry/node";
import type { Registry } from "@/core/registry/registry";
import { targetOf } from "@/core/registry/target";
import { rowsIn } from "@/core/table/rows";
import { buildTable, LARGE_BUDGET } from "@/core/table/table";
import type { Locale } from "@/i18n/locales";
import { detailLines } from "@/i18n/table";

/** The answer of `/api/v1/properties`: one row for each path, whichever variants have it. */
export function properties(registry: Registry, node: SchemaNode, locale: Locale) {
  const { root, truncated } = buildTable(registry, node, locale, { variants: "blended", budget: LARGE_BUDGET });
  const rows = rowsIn(root).map((row) => ({
    path: row.path,
    type: row.types,
    required: row.required,
    title: row.title,
    description: row.description,
    details: detailLines(row, locale),
    source: targetOf(row.source),
    ...Object.fromEntries(row.flags.map((flag) => [flag, true])),
    forbidden: row.forbidden || undefined,
    repeats: row.recursions[0]?.repeats,
    folded: row.folded || undefined,
  }));
  return { rows, truncated };
}
