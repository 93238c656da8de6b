import type { RuleHit } from "@/core/health/finding";
import { doubtfulFile } from "@/core/health/rules/doubtful-file";
import type { Position } from "@/core/json/lines";
import type { Registry } from "@/core/registry/registry";
import { describeFinding } from "@/i18n/health";
import { wordsFor } from "@/i18n/locales";
import type { Skipped } from "./list-files";

export type UncheckedFile = RuleHit & Position & { readonly file: string };

interface Contents {
  readonly registry: Registry;
  readonly skipped: readonly Skipped[];
}

/** What may be or hold a schema, and yet is not in the registry. Nothing here quotes a file. */
export function uncheckedFiles({ registry, skipped }: Contents): UncheckedFile[] {
  const start = { at: "", line: 1, column: 1 };
  const unopened = skipped.flatMap(({ name: file, reason }): UncheckedFile[] =>
    reason === "packages" ? [] : [{ rule: "unreadable-file", code: reason, file, ...start }],
  );
  const unknown = registry.passedOver.flatMap((passed): UncheckedFile[] => {
    const { name: file, reason, problem } = passed;
    if (reason !== "unreadable" || !problem) {
      return doubtfulFile(passed).map((hit) => ({ ...hit, rule: "doubtful-file", file, ...start }));
    }
    const { line, column } = problem;
    return [{ rule: "unreadable-file", code: "unreadable-unknown", problem, file, at: "", line, column }];
  });
  return [...unopened, ...unknown];
}

/** A line for each of those, for a terminal. */
export function uncheckedNotices(contents: Contents): string[] {
  return uncheckedFiles(contents).map((each) => {
    const place = each.code === "unreadable-unknown" ? `:${each.line}:${each.column}` : "";
    return `${each.file}${place}: ${describeFinding(each, wordsFor("en"))}`;
  });
}
