import type { Group, Row, Table } from "@/core/table/model";
import { buildTable } from "@/core/table/table";
import { type Locale, wordsFor } from "@/i18n/locales";
import { describeCondition, describeLabel, describeTypes, detailLines } from "@/i18n/table";
import { nodeOf, registryWith } from "./registries";

/** A table as lines of text: `path: types`, then `!` for required or `?` for conditional, then its details. */
function tableText({ root }: Table, locale: Locale): string[] {
  const rowLine = (row: Row) =>
    [
      `${row.path || "(root)"}: ${describeTypes(row, wordsFor(locale))}${row.required === "conditional" ? "?" : row.required ? "!" : ""}`,
      ...(row.mapOf ? [`map of ${row.mapOf.join(", ")}`] : []),
      ...row.flags,
      ...row.links.map(({ name, through }) => `→ ${name}${through ? ` (${through})` : ""}`),
      ...(row.description ? [row.description] : []),
      ...detailLines(row, wordsFor(locale)),
    ]
      .join(" | ")
      .replaceAll("`", "");
  const groupLines = ({ entries, recursions, folded }: Group): string[] => [
    ...recursions.map(({ path, repeats }) => `${path} repeats ${repeats || "(root)"}`),
    ...entries.flatMap((entry) => {
      if (entry.kind === "row") return [rowLine(entry), ...groupLines(entry)];
      return entry.variants.flatMap((variant) => {
        const when = variant.when
          ? ` when ${describeCondition(variant.when, wordsFor(locale)).replaceAll("`", "")}`
          : "";
        const head = `<${entry.path}> ${describeLabel(variant.label, wordsFor(locale))}${when}`;
        return [head, ...groupLines(variant).map((line) => `  ${line}`)];
      });
    }),
    ...(folded > 0 ? [`+${folded}`] : []),
  ];
  const own = root.facts.length + root.notes.length > 0 ? [rowLine(root)] : [];
  return [...own, ...groupLines(root)];
}

/** The lines of the table of `schema`, or of the subschema at `pointer`. */
export function tableLines(
  schema: unknown,
  options: { locale?: Locale; blended?: boolean; pointer?: string } = {},
): string[] {
  const { locale = "en", blended, pointer = "" } = options;
  const registry = registryWith({ "s.json": schema });
  return tableText(
    buildTable(registry, nodeOf(registry, `s#${pointer}`), locale, blended ? { variants: "blended" } : {}),
    locale,
  );
}

export type TableCase = [name: string, schema: unknown, lines: string[]];

export const string = { type: "string" };
export const integer = { type: "integer" };
export const object = (properties: object, more: object = {}) => ({ type: "object", properties, ...more });
export const ref = (name: string) => ({ $ref: `#/$defs/${name}` });
