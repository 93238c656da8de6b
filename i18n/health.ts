import type { FindingCause, FindingDetails } from "@/core/health/finding";
import { sentences } from "./fault-terms";
import { describeFault } from "./faults";
import type { Words } from "./locales";
import { describeReadProblem } from "./reading";

/** Of the other two, the problem or the fault says all. */
type Worded = Exclude<keyof FindingDetails, "unreadable" | "meta-schema">;
type SentenceByCode = { readonly [Code in Worded]: (cause: FindingCause<Code>) => string };
export type FindingSentences = SentenceByCode & { didYouMean(suggestion: string): string };

/** The finding's own sentence, with what it has of a problem, a fault and a suggestion. */
export function describeFinding(cause: FindingCause, words: Words<"findings" | "faults" | "reading">): string {
  return sentences(
    "problem" in cause && describeReadProblem(cause.problem, words),
    cause.code !== "unreadable" && cause.code !== "meta-schema" && say(words.findings, cause),
    "fault" in cause && describeFault(cause.fault, words),
    "suggestion" in cause && cause.suggestion !== undefined && words.findings.didYouMean(cause.suggestion),
  );
}

function say<Code extends Worded>(all: SentenceByCode, cause: FindingCause<Code>): string {
  const describe: (cause: FindingCause<Code>) => string = all[cause.code];
  return describe(cause);
}
