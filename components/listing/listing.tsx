import type { ListingItem } from "@/core/listing/items";
import { FACETS, type ListingPage, writeQuery } from "@/core/listing/query";
import type { Locale, Words } from "@/i18n/locales";
import { pageAddress } from "../addresses";
import { Section } from "../ui/section";
import { Filters } from "./filters";
import { ItemList } from "./item-list";

interface Props {
  folder: string;
  page: ListingPage<ListingItem>;
  /** Whether the health of every schema is known yet. */
  complete: boolean;
  locale: Locale;
  words: Words<"listing" | "score">;
}

/** The schemas in and below a folder. Filters and pages are links, so it needs no script. */
export function Listing({ folder, page: { items, total, pages, facets, query }, complete, locale, words }: Props) {
  const text = words.listing;
  const address = pageAddress(locale, folder);
  const clear = FACETS.some((facet) => query[facet]) && (
    <a href={`${address}#listing`} className="button">
      {text.clear}
    </a>
  );
  const turn = (label: string, page: number) =>
    page >= 1 && page <= pages ? (
      <a href={`${address}${writeQuery({ ...query, page })}#listing`} className="button">
        {label}
      </a>
    ) : (
      <span className="button invisible">{label}</span>
    );
  return (
    <Section id="listing" title={text.total(total)} note={complete ? undefined : text.surveying} actions={clear}>
      <div className="@container">
        <div className="grid grid-cols-1 gap-x-8 gap-y-5 @4xl:grid-cols-[14rem_minmax(0,1fr)]">
          <Filters address={address} facets={facets} query={query} locale={locale} text={text} />
          <div>
            {total > 0 ? (
              <ItemList items={items} folder={folder} locale={locale} words={words} />
            ) : (
              <p className="notice">{text.none}</p>
            )}
            {pages > 1 && (
              <nav aria-label={text.paging} className="mt-4 flex items-center justify-between text-sm text-muted">
                {turn(text.previous, query.page - 1)}
                {text.page(query.page, pages)}
                {turn(text.next, query.page + 1)}
              </nav>
            )}
          </div>
        </div>
      </div>
    </Section>
  );
}
