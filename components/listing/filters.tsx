import { X } from "lucide-react";
import { type FacetCounts, type ListingQuery, writeQuery } from "@/core/listing/query";
import { formatters } from "@/i18n/format";
import type { Locale, Words } from "@/i18n/locales";
import { facetLabel } from "./facet-label";

interface Props {
  /** The page's own address, without a query. */
  address: string;
  facets: readonly FacetCounts[];
  query: ListingQuery;
  locale: Locale;
  text: Words["listing"];
}

const OPEN_VALUES = 8;

export function Filters({ address, facets, query, locale, text }: Props) {
  const { number } = formatters(locale);
  const choices = ({ facet, values }: FacetCounts) => (
    <ul className="flex flex-wrap gap-1.5 @4xl:block">
      {values.map(({ value, count }) => {
        const isChosen = query[facet] === value;
        return (
          <li key={value} className="max-w-full">
            <a
              href={`${address}${writeQuery({ ...query, page: 1, [facet]: isChosen ? undefined : value })}#listing`}
              rel="nofollow"
              aria-current={isChosen ? "true" : undefined}
              className="flex items-center gap-2 rounded-lg border px-2 py-1 text-code text-soft hover:bg-subtle aria-[current]:bg-accent-soft aria-[current]:font-medium aria-[current]:text-accent @4xl:border-0"
            >
              <span className="truncate">{facetLabel(facet, value, text)}</span>{" "}
              {isChosen && <X className="size-3.5" />}
              <span className="ml-auto text-xs text-muted tabular-nums">{number(count)}</span>
            </a>
          </li>
        );
      })}
    </ul>
  );
  return (
    <nav aria-label={text.filters} className="grid grid-cols-1 content-start gap-3 @4xl:-ml-2 @4xl:gap-5 print:hidden">
      {facets
        .filter(({ values }) => values.length > 0)
        .map(({ facet, values }) => {
          const rest = values.slice(OPEN_VALUES);
          return (
            <div key={facet}>
              <h3 className="eyebrow mb-1 @4xl:px-2">{text.facets[facet]}</h3>
              {choices({ facet, values: values.slice(0, OPEN_VALUES) })}
              {rest.length > 0 && (
                <details open={rest.some(({ value }) => value === query[facet])}>
                  <summary className="px-2 py-1 text-code text-accent">{text.more}</summary>
                  {choices({ facet, values: rest })}
                </details>
              )}
            </div>
          );
        })}
    </nav>
  );
}
