import type { ReactNode } from "react";
import { listingDataName } from "@/core/addresses";
import type { ListingItem } from "@/core/listing/items";
import { queryListing, readQuery } from "@/core/listing/query";
import type { Locale } from "@/i18n/locales";
import { readData } from "../browser/read-data";
import { loadWords } from "../browser/words";
import { Listing } from "./listing";

/** The listing that the browser's address asks for. */
export async function loadListing(folder: string, locale: Locale): Promise<ReactNode> {
  const [items, words] = await Promise.all([
    readData<ListingItem[]>(listingDataName(locale, folder)).catch(() => undefined),
    loadWords(locale, "listing", "score"),
  ]);
  if (!items) {
    return (
      <p role="alert" className="notice tone-bad">
        {words.listing.failed}
      </p>
    );
  }
  const parameters = new URLSearchParams(location.search);
  const query = readQuery((name) => parameters.get(name));
  const page = queryListing(items, ({ facets }) => facets, query);
  return <Listing folder={folder} page={page} complete locale={locale} words={words} />;
}
