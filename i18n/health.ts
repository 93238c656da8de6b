import type { FindingCause, FindingDetails } from "@/core/health/finding";
import type { Words } from "./locales";

export function describeFinding<Code extends keyof FindingDetails>(
  cause: FindingCause<Code>,
  words: Words<"findings">,
): string {
  const describe: (cause: FindingCause<Code>) => string = words.findings[cause.code];
  return describe(cause);
}
