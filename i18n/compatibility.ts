import type { Doubt } from "@/core/solver/outcome";
import type { Words } from "./locales";

/** Why a verdict is `unknown`. */
export function describeDoubt({ cause, detail = "" }: Doubt, words: Words<"compatibility">): string {
  return words.compatibility[cause](detail);
}
