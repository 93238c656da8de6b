import { search } from "@/core/search/search";
import type { Call } from "./route";

const MOST_RESULTS = 100;

export async function searchRoute({ site, query, locale }: Call) {
  const text = query.get("q")?.trim();
  const limit = Math.min(MOST_RESULTS, Math.max(1, Math.trunc(Number(query.get("limit"))) || 20));
  const hits = text ? await search(site.library.read, text, { locale, limit }) : [];
  return {
    results: hits.map(({ target, title, property, kind, summary }) => ({ target, title, property, kind, summary })),
  };
}
