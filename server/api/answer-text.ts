import { writeJson } from "@/core/json/write";
import type { Report } from "@/core/messages/report";
import { counted } from "@/core/messages/summary";
import type { Locale } from "@/i18n/locales";
import { messagesText, toResults } from "@/i18n/messages";

export interface AnswerOptions {
  readonly locale: Locale;
  /** Leaves out the valid messages that have no warning. */
  readonly onlyProblems: boolean;
}

/** A report as the JSON text of the `validation` shape. */
export function answerText(report: Report, { locale, onlyProblems }: AnswerOptions): string {
  const { omitted } = report;
  const messages = report.messages.filter(
    (each) => !onlyProblems || each.verdict !== "valid" || each.warnings.length > 0 || each.omitted,
  );
  return writeJson({
    summary: {
      ...counted(report),
      omitted: omitted && { ...omitted, message: messagesText(locale).omitted(omitted.errors, omitted.warnings) },
    },
    results: toResults({ messages }, locale),
    skipped: report.skipped.map(({ line, lastLine }) => ({ line, lastLine })),
  });
}
