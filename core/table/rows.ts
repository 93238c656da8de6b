import type { Group, Row } from "./model";

/** Every row below a group, depth first, those of every variant included. */
export function rowsIn({ entries }: Group): Row[] {
  return entries.flatMap((entry) =>
    entry.kind === "row" ? [entry, ...rowsIn(entry)] : entry.variants.flatMap(rowsIn),
  );
}
