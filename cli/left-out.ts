import type { Registry } from "@/core/registry/registry";
import { formatters } from "@/i18n/format";
import { printNotice } from "./terminal";

const MOST_NAMED = 5;
const { count, and } = formatters("en");

/** A schema with enough mistakes looks like data, and must not drop out of a check unseen. */
export function noticePassedOver(...registries: Registry[]): void {
  const names = [...new Set(registries.flatMap(({ passedOver }) => passedOver.map(({ name }) => name)))];
  if (names.length === 0) return;
  const files = count(names.length, "file", "files");
  printNotice(`Passed over ${files} as data: ${firstOf(names)}. A \`$schema\` marks one as a schema.`);
}

/** The first few names, and how many more there are. */
export function firstOf(names: readonly string[]): string {
  return and(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);
}
