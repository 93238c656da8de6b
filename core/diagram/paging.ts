import { matcher } from "../table/filter";
import type { DiagramView } from "./view";

/** Where a list that is too long for its box stands. */
export interface DiagramPaging {
  readonly key: string;
  readonly size: number;
  readonly page: number;
  /** How many items pass the filter. */
  readonly matches: number;
}

/** The items to show. A list that is barely longer than a page shows whole, as its controls would take more room. */
export function pageOfList<Item>(
  items: readonly Item[],
  { key, size, textOf }: { key: string; size: number; textOf(item: Item): string },
  view: DiagramView,
): { items: readonly Item[]; paging?: DiagramPaging } {
  if (fitsWhole(items, size)) return { items };
  const filter = view.filters.get(key);
  const passes = matcher(filter ?? "");
  const matches = filter ? items.filter((item) => passes(textOf(item))) : items;
  const page = Math.max(1, Math.min(view.pages.get(key) ?? 1, Math.ceil(matches.length / size)));
  return { items: matches.slice((page - 1) * size, page * size), paging: { key, size, page, matches: matches.length } };
}

export function fitsWhole(items: readonly unknown[], size: number): boolean {
  return items.length <= size + 3;
}
