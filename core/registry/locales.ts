/** The languages that a site has pages in. */
export const LOCALES = ["nl", "en"] as const;
export type Locale = (typeof LOCALES)[number];

/** Our locale for a language tag as people write it: `nl`, `NL`, `nl-NL` or `nl_BE`. */
export function localeOfTag(tag: string): Locale | undefined {
  const [language] = tag.toLowerCase().split(/[-_]/);
  return LOCALES.find((locale) => locale === language);
}

/** The tags that stand for `locale`, the plain one first. */
export function tagsFor(locale: string, tags: readonly string[]): string[] {
  return tags.filter((tag) => localeOfTag(tag) === locale).sort((a, b) => a.length - b.length);
}
