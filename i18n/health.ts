import type { FindingCause, FindingDetails } from "@/core/health/finding";
import { findings as enFindings, type FindingSentences } from "./en/findings";
import { health as en } from "./en/health";
import type { Locale } from "./locales";
import { findings as nlFindings } from "./nl/findings";
import { health as nl } from "./nl/health";

const dictionaries: Record<Locale, typeof en> = { en, nl };
const sentences: Record<Locale, FindingSentences> = { en: enFindings, nl: nlFindings };

export function healthText(locale: Locale): typeof en {
  return dictionaries[locale];
}

export function describeFinding<Code extends keyof FindingDetails>(cause: FindingCause<Code>, locale: Locale): string {
  const describe: (cause: FindingCause<Code>) => string = sentences[locale][cause.code];
  return describe(cause);
}
