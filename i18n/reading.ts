import type { Position } from "@/core/json/lines";
import type { ReadProblem } from "@/core/json/read-problem";
import type { Words } from "./locales";

export function describeReadProblem({ cause, found }: ReadProblem, words: Words<"reading">): string {
  return words.reading[cause](found);
}

/** As compilers write it: `file:line:column: problem`. */
export function describeUnreadable(
  file: Position & { name: string; problem: ReadProblem },
  words: Words<"reading">,
): string {
  return `${file.name}:${file.line}:${file.column}: ${describeReadProblem(file.problem, words)}`;
}
