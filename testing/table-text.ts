import type { Group, Row, Table } from "@/core/table/model";
import type { Locale } from "@/i18n/locales";
import { describeCondition, describeLabel, describeTypes, detailLines } from "@/i18n/table";

/** A table as lines of text: `path: types`, then `!` for required or `?` for conditional, then its details. */
export function tableText({ root }: Table, locale: Locale = "en"): string[] {
  const rowLine = (row: Row) =>
    [
      `${row.path || "(root)"}: ${describeTypes(row, locale)}${row.required === "conditional" ? "?" : row.required ? "!" : ""}`,
      ...(row.mapOf ? [`map of ${row.mapOf.join(", ")}`] : []),
      ...row.flags,
      ...row.links.map(({ name, through }) => `→ ${name}${through ? ` (${through})` : ""}`),
      ...(row.description ? [row.description] : []),
      ...detailLines(row, locale),
    ]
      .join(" | ")
      .replaceAll("`", "");
  const groupLines = ({ entries, recursions, folded }: Group): string[] => [
    ...recursions.map(({ path, repeats }) => `${path} repeats ${repeats || "(root)"}`),
    ...entries.flatMap((entry) => {
      if (entry.kind === "row") return [rowLine(entry), ...groupLines(entry)];
      return entry.variants.flatMap((variant) => {
        const when = variant.when ? ` when ${describeCondition(variant.when, locale).replaceAll("`", "")}` : "";
        const head = `<${entry.path}> ${describeLabel(variant.label, locale)}${when}`;
        return [head, ...groupLines(variant).map((line) => `  ${line}`)];
      });
    }),
    ...(folded > 0 ? [`+${folded}`] : []),
  ];
  const own = root.facts.length + root.notes.length > 0 ? [rowLine(root)] : [];
  return [...own, ...groupLines(root)];
}
