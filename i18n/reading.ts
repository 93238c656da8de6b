import type { Position } from "@/core/json/lines";
import type { ReadProblem } from "@/core/json/read-problem";
import { reading as en } from "./en/reading";
import type { Locale } from "./locales";
import { reading as nl } from "./nl/reading";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function describeReadProblem({ cause, found }: ReadProblem, locale: Locale): string {
  return dictionaries[locale][cause](found);
}

/** As compilers write it: `file:line:column: problem`. */
export function describeUnreadable(file: Position & { name: string; problem: ReadProblem }, locale: Locale): string {
  return `${file.name}:${file.line}:${file.column}: ${describeReadProblem(file.problem, locale)}`;
}
