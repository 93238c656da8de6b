import type { ReadProblem } from "@/core/json/read-problem";
import { reading as en } from "./en/reading";
import type { Locale } from "./locales";
import { reading as nl } from "./nl/reading";

const dictionaries: Record<Locale, typeof en> = { en, nl };

export function describeReadProblem({ cause, found }: ReadProblem, locale: Locale): string {
  return dictionaries[locale][cause](found);
}
