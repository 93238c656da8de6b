// Browsers load this with each schema page, so it imports nothing.

/** The data file with the cards of a document. */
export function cardsName(locale: string, path: string): string {
  return `graph/${locale}/cards/${path}`;
}

/** The data file with all the links, one way, of a document or of its definition with this slug. */
export function linksName(locale: string, direction: string, path: string, slug: string | undefined): string {
  return `graph/${locale}/${direction}/${slugSegment(slug)}/${path}`;
}

export function slugSegment(slug: string | undefined): string {
  return slug === undefined ? "file" : `-${encodeURIComponent(slug)}`;
}
