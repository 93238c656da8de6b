import { type SearchHit, search } from "@/core/search/search";
import type { Call } from "./route";

export const MOST_RESULTS = 100;

export async function hitsOf({ site, query, locale }: Call): Promise<SearchHit[]> {
  const text = query.get("q")?.trim();
  const limit = Math.min(MOST_RESULTS, Math.max(1, Math.trunc(Number(query.get("limit"))) || 20));
  return text ? search(site.library.read, text, { locale, limit }) : [];
}

export function searchResult({ target, title, property, kind, summary }: SearchHit) {
  return { target, title, property, kind, summary };
}

export async function searchRoute(call: Call) {
  return { results: (await hitsOf(call)).map(searchResult) };
}
