import type { Registry } from "@/core/registry/registry";
import { formatters } from "@/i18n/format";
import { printNotice } from "./terminal";

const MOST_NAMED = 5;

/** A schema with enough mistakes looks like data, and must not drop out of a check unseen. */
export function noticePassedOver(...registries: Registry[]): void {
  const names = [...new Set(registries.flatMap(({ passedOver }) => passedOver))];
  if (names.length === 0) return;
  const { count, and } = formatters("en");
  const named =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  printNotice(
    `Passed over ${count(names.length, "file", "files")} as data: ${and(named)}. A \`$schema\` marks one as a schema.`,
  );
}
