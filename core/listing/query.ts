// Filtering and paging. It also runs in the browser, so it imports nothing.

export const FACETS = ["collection", "owner", "dialect", "type", "health"] as const;
export type Facet = (typeof FACETS)[number];

export type ListingQuery = Readonly<Partial<Record<Facet, string>>> & { readonly page: number };

/** A schema's values for each facet; none where the facet doesn't apply to it. */
export type FacetValues = Readonly<Record<Facet, readonly string[]>>;

export interface FacetCounts {
  readonly facet: Facet;
  /** With how many schemas each value would leave, given the other filters. The most common come first. */
  readonly values: readonly { readonly value: string; readonly count: number }[];
}

export interface ListingPage<Item> {
  /** With its page brought within range. */
  readonly query: ListingQuery;
  readonly items: readonly Item[];
  readonly total: number;
  readonly pages: number;
  readonly facets: readonly FacetCounts[];
}

const PAGE_SIZE = 50;
const MOST_VALUES = 100;

export function readQuery(parameter: (name: string) => string | null | undefined): ListingQuery {
  const filters = FACETS.flatMap((facet) => (parameter(facet) ? [[facet, parameter(facet)]] : []));
  return { ...Object.fromEntries(filters), page: Math.max(1, Math.trunc(Number(parameter("page"))) || 1) };
}

/** The query string for `query`, with its `?`; empty for the first page of everything. */
export function writeQuery(query: ListingQuery): string {
  const parameters = new URLSearchParams();
  for (const facet of FACETS) if (query[facet]) parameters.set(facet, query[facet]);
  if (query.page > 1) parameters.set("page", String(query.page));
  return parameters.size > 0 ? `?${parameters}` : "";
}

export function queryListing<Item>(
  all: readonly Item[],
  valuesOf: (item: Item) => FacetValues,
  query: ListingQuery,
): ListingPage<Item> {
  const tallies = FACETS.map((facet) => {
    const chosen = query[facet];
    return { facet, chosen, counts: new Map<string, number>(chosen ? [[chosen, 0]] : []) };
  });
  const matching = all.filter((item) => {
    const values = valuesOf(item);
    const failed = tallies.filter(({ facet, chosen }) => chosen && !values[facet].includes(chosen));
    for (const { facet, counts } of failed.length === 0 ? tallies : failed.length === 1 ? failed : []) {
      for (const value of values[facet]) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    return failed.length === 0;
  });
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE));
  const page = Math.min(query.page, pages);
  return {
    query: { ...query, page },
    items: matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    total: matching.length,
    pages,
    facets: tallies.map(({ facet, chosen, counts }) => ({
      facet,
      values: [...counts]
        .map(([value, count]) => ({ value, count }))
        .sort((a, b) => b.count - a.count)
        .filter(({ value }, index) => index < MOST_VALUES || value === chosen),
    })),
  };
}
