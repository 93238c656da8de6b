import { codeOf, isSchemaFault, type MessageFault } from "@/core/messages/fault";
import type { MessageReport, PlacedFault, Reason, Report, Result, ResultFault } from "@/core/messages/report";
import { describeFault } from "./faults";
import type { Words } from "./locales";

type MessageWords = Words<"messages" | "faults">;

export function describeMessageFault(fault: MessageFault, words: MessageWords): string {
  const text = words.messages;
  const sentence = isSchemaFault(fault) ? describeFault(fault, words) : text.cause(fault);
  return fault.listedIn ? `${sentence} ${text.fromTool(fault.listedIn)}` : sentence;
}

export function describeReason(reason: Reason, words: MessageWords): string {
  return words.messages.reason(reason);
}

/** A report in the shape that the API and the command line promise. */
export function toResults({ messages }: Pick<Report, "messages">, words: MessageWords): Result[] {
  const toResult = (each: PlacedFault): ResultFault => ({
    code: codeOf(each),
    message: describeMessageFault(each, words),
    instanceLocation: each.instanceLocation,
    line: each.line,
    column: each.column,
    schemaLocation: each.table !== undefined && isSchemaFault(each) ? each.schemaLocation : undefined,
  });
  return messages.map((message) => ({
    line: message.line,
    schema: message.target,
    valid: validity(message),
    errors: message.errors.map(toResult),
    warnings: message.warnings.map(toResult),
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
