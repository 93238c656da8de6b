import type { ListingItem } from "@/core/listing/items";
import type { Locale, Words } from "@/i18n/locales";
import { pageAddress } from "../addresses";
import { ScoreBadge } from "../health/score-badge";
import { facetLabel } from "./facet-label";

interface Props {
  items: readonly ListingItem[];
  /** It is left out of the paths that are shown. */
  folder: string;
  locale: Locale;
  words: Words<"listing" | "score">;
}

export function ItemList({ items, folder, locale, words }: Props) {
  return (
    <ul className="card @container divide-y overflow-hidden">
      {items.map(({ path, title, summary, facets, health }) => (
        <li key={path} className="relative flex flex-wrap items-center gap-x-6 gap-y-1.5 px-4 py-3 hover:bg-subtle">
          <div className="min-w-0 grow basis-72">
            <p className="flex flex-wrap items-baseline gap-x-2.5">
              <a
                href={pageAddress(locale, path)}
                className="font-medium wrap-anywhere after:absolute after:inset-0 hover:text-accent"
              >
                {title}
              </a>
              <code className="text-xs text-muted wrap-anywhere">{folder ? path.slice(folder.length + 1) : path}</code>
            </p>
            {summary && <p className="mt-0.5 line-clamp-2 text-sm text-muted wrap-anywhere">{summary}</p>}
          </div>
          <p className="flex items-center gap-4 text-xs text-muted">
            <code className="max-w-40 truncate">
              {facets.type.map((type) => facetLabel("type", type, words.listing)).join(", ")}
            </code>
            <span className="whitespace-nowrap">{facets.dialect}</span>
            {health && <ScoreBadge {...health} words={words} />}
          </p>
        </li>
      ))}
    </ul>
  );
}
