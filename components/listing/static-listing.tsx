"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { Locale } from "@/i18n/locales";

/** A static host sends the same page whatever the query, so there the browser applies the filters and the paging. */
export function StaticListing({ folder, locale, children }: { folder: string; locale: Locale; children: ReactNode }) {
  const [queried, setQueried] = useState<ReactNode>();
  useEffect(() => {
    if (location.search)
      void import("./load-listing").then(({ loadListing }) => loadListing(folder, locale)).then(setQueried);
  }, [folder, locale]);
  return queried ?? children;
}
