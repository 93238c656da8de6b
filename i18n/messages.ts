import {
  codeOf,
  isFault,
  type MessageReport,
  type Problem,
  type Reason,
  type Report,
  type Result,
  type ResultProblem,
} from "@/core/messages/report";
import { messages as en } from "./en/messages";
import { describeFault } from "./faults";
import type { Locale } from "./locales";
import { messages as nl } from "./nl/messages";

const dictionaries: Record<Locale, typeof en> = { en, nl };

/** The words for forms, verdicts and the text that held no message. */
export function messagesText(locale: Locale): typeof en {
  return dictionaries[locale];
}

export function describeProblem({ fault, tool }: Pick<Problem, "fault" | "tool">, locale: Locale): string {
  const text = dictionaries[locale];
  const sentence = isFault(fault) ? describeFault(fault, locale) : text.notice(fault);
  return tool ? `${sentence} ${text.fromTool(tool)}` : sentence;
}

export function describeReason(reason: Reason, locale: Locale): string {
  return dictionaries[locale].reason(reason);
}

/** A report in the shape that the API and the command line promise. */
export function toResults({ messages }: Pick<Report, "messages">, locale: Locale): Result[] {
  const problem = (each: Problem): ResultProblem => ({
    code: codeOf(each.fault),
    message: describeProblem(each, locale),
    instanceLocation: each.instanceLocation,
    line: each.line,
    column: each.column,
    schemaLocation: each.row && isFault(each.fault) ? each.fault.schemaLocation : undefined,
  });
  return messages.map((message) => ({
    line: message.line,
    schema: message.target,
    valid: validity(message),
    errors: message.errors.map(problem),
    warnings: message.warnings.map(problem),
    omitted: message.omitted,
    method: message.method,
    direction: message.direction,
    partner: message.partner?.line,
    reason: message.reason && describeReason(message.reason, locale),
    runnersUp: message.runnersUp,
    versions: message.versions,
  }));
}

function validity({ verdict }: MessageReport): boolean | null {
  return verdict === "valid" || verdict === "invalid" ? verdict === "valid" : null;
}
