export const LANGUAGE_TAG = /^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i;

/** The language in a tag as people write it: `nl`, `NL`, `nl-NL` or `nl_BE`. */
export function languageOf(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/s, "");
}

/** The tags that stand for `locale`, the plain one first. */
export function tagsFor(locale: string, tags: readonly string[]): string[] {
  return tags.filter((tag) => languageOf(tag) === locale).sort((a, b) => a.length - b.length);
}

/** Whether texts under this tag have a page. Without `locales`, those of any language do. */
export function isShownTag(tag: string, locales: readonly string[] | undefined): boolean {
  return locales?.includes(languageOf(tag)) ?? LANGUAGE_TAG.test(tag);
}
