import { formatters } from "@/i18n/format";

const MOST_NAMED = 5;
const { and } = formatters("en");

/** The first few names, and how many more there are. */
export function firstOf(names: readonly string[]): string {
  return and(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);
}
