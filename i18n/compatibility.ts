import type { Doubt } from "@/core/solver/outcome";
import { compatibility as en } from "./en/compatibility";
import type { Locale } from "./locales";
import { compatibility as nl } from "./nl/compatibility";

const dictionaries: Record<Locale, typeof en> = { en, nl };

/** Why a verdict is `unknown`. */
export function describeDoubt({ cause, detail = "" }: Doubt, locale: Locale): string {
  return dictionaries[locale][cause](detail);
}
