import type { JobContext } from "@/core/loader/job";
import { type JobInput, type JobOutput, validateJob } from "@/core/messages/job";
import { type AnswerOptions, answerText } from "./answer-text";

/** Validates a text. With `answerAs`, the messages come back as `answer`: one string costs the main thread no work. */
export async function answerJob(
  { answerAs, ...input }: JobInput & { readonly answerAs?: AnswerOptions },
  context: JobContext,
): Promise<JobOutput & { readonly answer?: string }> {
  const report = await validateJob(input, context);
  if (!answerAs) return report;
  context.progress(null);
  return { ...report, messages: [], skipped: [], answer: answerText(report, answerAs) };
}
