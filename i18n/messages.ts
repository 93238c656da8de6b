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
import { describeFault } from "./faults";
import type { Words } from "./locales";

type MessageWords = Words<"messages" | "faults">;

export function describeProblem({ fault, tool }: Pick<Problem, "fault" | "tool">, words: MessageWords): string {
  const text = words.messages;
  const sentence = isFault(fault) ? describeFault(fault, words) : text.notice(fault);
  return tool ? `${sentence} ${text.fromTool(tool)}` : sentence;
}

export function describeReason(reason: Reason, words: MessageWords): string {
  return words.messages.reason(reason);
}

/** A report in the shape that the API and the command line promise. */
export function toResults({ messages }: Pick<Report, "messages">, words: MessageWords): Result[] {
  const problem = (each: Problem): ResultProblem => ({
    code: codeOf(each.fault),
    message: describeProblem(each, words),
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
    reason: message.reason && describeReason(message.reason, words),
    runnersUp: message.runnersUp,
    versions: message.versions,
  }));
}

function validity({ verdict }: MessageReport): boolean | null {
  return verdict === "valid" || verdict === "invalid" ? verdict === "valid" : null;
}
